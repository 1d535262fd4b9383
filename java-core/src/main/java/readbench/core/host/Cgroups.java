package readbench.core.host;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * The control groups that hold this process, of either version, with their ancestors: a limit on any of them applies.
 * In a container only the top one may exist, and it is then the container's own.
 */
record Cgroups(List<Path> folders) {
    static Cgroups of(Path root) {
        List<Path> folders = new ArrayList<>();
        for (String line :
                KernelFile.at(root, "proc/self/cgroup").text().lines().toList()) {
            String[] idControllersPath = line.split(":", 3);
            Path mount = root.resolve("sys/fs/cgroup").resolve(idControllersPath[1]);
            Path group = mount.resolve(idControllersPath[2].substring(1));
            for (Path folder = group; folder != null && folder.startsWith(mount); folder = folder.getParent()) {
                folders.add(folder);
            }
        }
        return new Cgroups(folders);
    }

    long memoryLeft() {
        return folders.stream()
                .mapToLong(folder -> Math.min(
                        left(folder, "memory.max", "memory.current", ""),
                        left(folder, "memory.limit_in_bytes", "memory.usage_in_bytes", "total_")))
                .min()
                .orElse(Long.MAX_VALUE);
    }

    /** A group's usage includes its page cache, which it gives up before it reaches its limit. */
    private static long left(Path folder, String limitFile, String usageFile, String statPrefix) {
        return KernelFile.at(folder, limitFile).number().stream()
                .map(limit -> {
                    KernelFile stat = KernelFile.at(folder, "memory.stat");
                    long cache = stat.number(statPrefix + "active_file").orElse(0)
                            + stat.number(statPrefix + "inactive_file").orElse(0);
                    long usage = KernelFile.at(folder, usageFile).number().orElse(0);
                    return limit - Math.clamp(usage - cache, 0, limit);
                })
                .findAny()
                .orElse(Long.MAX_VALUE);
    }

    boolean hasCpuQuota() {
        return folders.stream()
                .anyMatch(folder -> KernelFile.at(folder, "cpu.max").number().isPresent()
                        || KernelFile.at(folder, "cpu.cfs_quota_us").number().isPresent());
    }
}
