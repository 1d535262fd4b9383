package readbench.runner;

import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** {@code task=turns}: reads a command, runs passes, answers. One process serves any number of cases. */
final class Turns {
    private Turns() {}

    static void take(JobFile job, OutputStream replies)
            throws IOException, ClassNotFoundException, InterruptedException {
        Map<String, CaseTimer> cases = new HashMap<>();
        try (var commands = new BufferedReader(
                new InputStreamReader(new FileInputStream(job.text("commands")), StandardCharsets.UTF_8))) {
            for (String line = commands.readLine(); line != null; line = commands.readLine()) {
                String[] words = line.split(" ", 6);
                String extra = words.length == 6 ? words[5] : "";
                boolean reading = extra.equals("reading");
                String key = words[3] + " " + words[4] + " " + reading;
                CaseTimer timed = cases.get(key);
                if (timed == null) {
                    JobFile asked = job.forCase(words[4], words[3]);
                    timed = new CaseTimer(reading ? asked.onlyReading() : asked);
                    cases.put(key, timed);
                }
                Map<String, Object> reply = new LinkedHashMap<>();
                if (extra.equals("verify")) {
                    timed.verify(reply);
                } else {
                    reply = timed.turn(Long.parseLong(words[0]), Long.parseLong(words[1]), Long.parseLong(words[2]));
                }
                replies.write(JavaRunner.format(reply));
            }
        }
    }
}
