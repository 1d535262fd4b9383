import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;

/** The sync style as a throwaway script, to show what the runner adds. Linux only. Usage: Bare PATHS ... RESULT */
public class Bare {
    static long bytes;

    public static void main(String[] args) throws Exception {
        String[] names = new String(Files.readAllBytes(Path.of(args[0])), StandardCharsets.UTF_8).split("\0");
        Path[] paths = new Path[names.length];
        for (int i = 0; i < names.length; i++) paths[i] = Path.of(names[i]);

        Instant ready = Instant.now();
        long first = meanPass(paths, 0);
        String status = Files.readString(Path.of("/proc/self/status"));
        meanPass(paths, 1_500_000_000);
        long steady = meanPass(paths, 300_000_000);

        var result = new PrintStream(args[args.length - 1], StandardCharsets.UTF_8);
        result.println("ready_epoch_ns=" + (ready.getEpochSecond() * 1_000_000_000 + ready.getNano()));
        result.println("first_ns=" + first);
        result.println("peak_rss_bytes=" + Long.parseLong(status.split("VmHWM:\\s*")[1].split(" ")[0]) * 1024);
        result.println("steady_ns=" + steady);
    }

    static long meanPass(Path[] paths, long leastNanos) throws Exception {
        long start = System.nanoTime();
        for (int passes = 1; ; passes++) {
            for (Path path : paths) bytes += Files.readAllBytes(path).length;
            long elapsed = System.nanoTime() - start;
            if (elapsed >= leastNanos) return elapsed / passes;
        }
    }
}
