package readbench.core.host;

import java.io.Closeable;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import readbench.report.model.Host;

/** @param root holds {@code proc} and {@code sys} */
record Linux(Path root) implements Platform {
    @Override
    public long availableMemory() {
        long machine = kernel().availableMemory().orElseThrow();
        return Math.min(machine, Cgroups.of(root).memoryLeft());
    }

    @Override
    public long getMaxCachedFiles() {
        return Long.MAX_VALUE;
    }

    @Override
    public ProcessTable getProcessTable() {
        return new LinuxProcessTable(root.resolve("proc"));
    }

    @Override
    public int stopSignal() {
        return 19;
    }

    @Override
    public int continueSignal() {
        return 18;
    }

    @Override
    public Closeable keepToOneCore() {
        return Affinity.keepToFirstCore();
    }

    @Override
    public boolean hasCpuQuota() {
        return Cgroups.of(root).hasCpuQuota();
    }

    @Override
    public long evict(Path file, MemorySegment mapping) throws IOException {
        return LinuxFiles.evict(file, mapping);
    }

    @Override
    public @Nullable Boolean cloned(Path copy) {
        return LinuxFiles.shared(copy);
    }

    @Override
    public Host host(@Nullable String label, Path data) {
        String os = KernelFile.at(root, "etc/os-release")
                .value("PRETTY_NAME")
                .orElse("Linux")
                .replace("\"", "");
        List<String> noise = new ArrayList<>(kernel().hardwareNoise());
        if (hasCpuQuota()) {
            noise.add("A CPU quota pauses this process group whenever it is spent: limit CPUs with a cpuset instead.");
        }
        return Hosts.describe(label, os, System.getProperty("os.version"), kernel().cpu(), this, data, noise);
    }

    private LinuxKernel kernel() {
        return new LinuxKernel(path -> KernelFile.at(root, path).text());
    }
}
