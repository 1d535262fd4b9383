package readbench.core.host;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;
import readbench.report.model.Host;

/** The part of a host's description that is the same on every system. */
public final class Hosts {
    public static final String ON_BATTERY = "The machine is on battery power, which slows the CPU: plug it in.";
    static final String VIRTUAL =
            "This is a virtual machine, so its neighbours can slow it: trust ratios over times, and"
                    + " add --runs if the intervals are wide.";
    static final Set<String> MEMORY_FILE_SYSTEMS = Set.of("tmpfs", "ramfs", "devtmpfs", "rootfs");
    static final Duration LOAD_SAMPLE = Duration.ofMillis(250);

    private Hosts() {}

    static Host describe(
            @Nullable String label,
            String os,
            String kernel,
            String cpu,
            Platform platform,
            Path data,
            List<String> ownNoise) {
        OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
        int cores = system.getAvailableProcessors();
        String fileSystem = platform.fileSystem(data);
        List<String> noise = new ArrayList<>(ownNoise);
        loadNoise(system.getSystemLoadAverage(), cores, () -> othersCpuLoad(system))
                .ifPresent(noise::add);
        fileSystemNoise(fileSystem).ifPresent(noise::add);
        return new Host(
                label,
                os,
                kernel,
                system.getArch(),
                cpu,
                cores,
                system.getTotalMemorySize(),
                fileSystem,
                List.copyOf(noise));
    }

    /** @param cpuLoad samples the busy share of the CPUs now: the average trails, and may show only our own build */
    static Optional<String> loadNoise(double average, int cores, DoubleSupplier cpuLoad) {
        return average > Math.max(1, cores / 2.0) && cpuLoad.getAsDouble() > 0.15
                ? Optional.of(String.format(
                        Locale.ROOT,
                        "The load average was %.1f on %d cores at the start: close other programs.",
                        average,
                        cores))
                : Optional.empty();
    }

    static Optional<String> fileSystemNoise(String fileSystem) {
        if (MEMORY_FILE_SYSTEMS.contains(fileSystem)) {
            return Optional.of(
                    "The files are on " + fileSystem + ", which is memory: put them on a disk to measure one.");
        }
        if (fileSystem.matches("nfs.*|cifs|smb.*|9p|virtiofs|.*fuse.*|drvfs|vboxsf|fakeowner")) {
            return Optional.of(
                    "The files are on " + fileSystem + ", where another machine or process answers each call: put them"
                            + " on a local disk, unless that is what you are measuring.");
        }
        return Optional.empty();
    }

    private static double othersCpuLoad(OperatingSystemMXBean system) {
        // Each reading covers the time since the one before.
        var _ = system.getCpuLoad() - system.getProcessCpuLoad();
        LockSupport.parkNanos(LOAD_SAMPLE.toNanos());
        return system.getCpuLoad() - system.getProcessCpuLoad();
    }
}
