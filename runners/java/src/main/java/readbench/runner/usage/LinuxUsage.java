package readbench.runner.usage;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.OptionalLong;

/**
 * Figures from /proc. The scheduler's own count for each thread is as exact as getrusage, which Java could reach only
 * by linking a native call, at a cost in time and memory greater than many a first pass.
 */
final class LinuxUsage implements Usage {
    static final Usage INSTANCE = new LinuxUsage();

    /** Where utime is in /proc/self/stat, counted from the field after the command's name; stime is next. */
    private static final int USER_TICKS = 11;

    private final byte[] buffer = new byte[8192];

    @Override
    public long residentBytes() throws IOException {
        return status("VmRSS:") * 1024;
    }

    @Override
    public long peakResidentBytes() throws IOException {
        return status("VmHWM:") * 1024;
    }

    @Override
    public OptionalLong threads() throws IOException {
        return OptionalLong.of(status("Threads:"));
    }

    @Override
    public Cpu cpu() throws IOException {
        String stat = read("/proc/self/stat"); // first, since it brings this thread's count up to date
        long nanos = 0;
        long switches = 0;
        for (String thread : Objects.requireNonNull(new File("/proc/self/task").list())) {
            try {
                String counts = read("/proc/self/task/" + thread + "/schedstat");
                nanos += Long.parseLong(counts.substring(0, counts.indexOf(' ')));
                switches += Long.parseLong(counts.substring(counts.lastIndexOf(' ') + 1, counts.length() - 1));
            } catch (IOException gone) {
                // The thread has ended, or the kernel keeps no such count: the ticks stand in for it.
            }
        }
        String[] fields = stat.substring(stat.lastIndexOf(')') + 2).split(" ", USER_TICKS + 3);
        long user = Long.parseLong(fields[USER_TICKS]) * Cpu.TICK_NANOS;
        long system = Long.parseLong(fields[USER_TICKS + 1]) * Cpu.TICK_NANOS;
        return new Cpu(nanos == 0 ? user + system : nanos, user, system, switches);
    }

    private long status(String key) throws IOException {
        String status = read("/proc/self/status");
        int start = status.indexOf(key) + key.length();
        return Long.parseLong(status.substring(start, status.indexOf('\n', start))
                .replace("kB", "")
                .trim());
    }

    private String read(String file) throws IOException {
        try (var in = new FileInputStream(file)) {
            return new String(buffer, 0, in.readNBytes(buffer, 0, buffer.length), StandardCharsets.ISO_8859_1);
        }
    }
}
