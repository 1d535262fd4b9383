package readbench.runner.usage;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.OptionalLong;

/** Figures from getrusage. The CPU time and memory that linking it takes are measured and subtracted. */
final class MacUsage implements Usage {
    static final Usage INSTANCE = new MacUsage();

    /** While the core profiles the process tree it ignores these figures, and would count ps as the reader's child. */
    private static final String TREE_PROFILE_VARIABLE = "READBENCH_TREE_PROFILE";

    private boolean linked;
    private long ownNanos;
    private long ownBytes;

    /** Unknown: ps and getrusage both initialise lambdas and method handles, which a first pass would then get free. */
    @Override
    public long residentBytes() {
        return 0;
    }

    @Override
    public long peakResidentBytes() throws IOException {
        return rusage().maxRss() - ownBytes;
    }

    @Override
    public Cpu cpu() throws IOException {
        Cpu used = rusage().cpu();
        long user = Math.max(0, used.coarseUserNanos() - ownNanos);
        return new Cpu(user + used.coarseSystemNanos(), user, used.coarseSystemNanos(), used.switches());
    }

    @Override
    public OptionalLong threads() {
        return OptionalLong.empty();
    }

    private Rusage rusage() throws IOException {
        if (!linked && System.getenv(TREE_PROFILE_VARIABLE) == null) {
            long startNanos = cpuNanos();
            long bytesBefore = readResidentBytesWithPs();
            Rusage.read();
            ownBytes = Math.max(0, readResidentBytesWithPs() - bytesBefore);
            ownNanos = cpuNanos() - startNanos;
            linked = true;
        }
        return Rusage.read();
    }

    private static long readResidentBytesWithPs() throws IOException {
        String pid = Long.toString(ProcessHandle.current().pid());
        try (var out =
                new ProcessBuilder("/bin/ps", "-o", "rss=", "-p", pid).start().getInputStream()) {
            return Long.parseLong(new String(out.readAllBytes(), StandardCharsets.US_ASCII).trim()) * 1024;
        }
    }

    private static long cpuNanos() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toNanos();
    }
}
