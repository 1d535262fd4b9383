package readbench.runner;

import java.io.FileInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;

/** The fields of a job file. */
public final class JobFile {
    private final Map<String, String> fields = new HashMap<>();

    JobFile(String file) throws IOException {
        for (String line : readText(file).split("\n", -1)) {
            int equals = line.indexOf('=');
            if (equals > 0) {
                fields.put(line.substring(0, equals), unescape(line.substring(equals + 1)));
            }
        }
    }

    private JobFile(Map<String, String> fields) {
        this.fields.putAll(fields);
    }

    /** The same work in another style, or at another limit. */
    JobFile forCase(String style, String concurrency) {
        var job = new JobFile(fields);
        job.fields.put("style", style);
        job.fields.put("concurrency", concurrency);
        return job;
    }

    /** The same case, with no work but reading. */
    JobFile onlyReading() {
        var job = new JobFile(fields);
        job.fields.put("op", text("reading_op"));
        job.fields.put("work", "0");
        return job;
    }

    public String text(String key) {
        String value = fields.get(key);
        if (value == null) {
            throw new IllegalArgumentException("the job has no " + key);
        }
        return value;
    }

    int number(String key) {
        return Integer.parseInt(text(key));
    }

    public boolean isOn(String key) {
        return "true".equals(fields.get(key));
    }

    boolean isUsersCode() {
        return fields.containsKey("code");
    }

    String[] list(String key) {
        String value = fields.getOrDefault(key, "");
        return value.isEmpty() ? new String[0] : value.split(",");
    }

    String[] paths() throws IOException {
        String paths = readText(text("paths"));
        return paths.isEmpty() ? new String[0] : paths.split("\0");
    }

    private static String readText(String file) throws IOException {
        try (var in = new FileInputStream(file)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    private static String unescape(String value) {
        // No value holds a NUL, so one can stand in for the escaped backslashes meanwhile.
        return value.replace("\\\\", "\0").replace("\\n", "\n").replace('\0', '\\');
    }
}
