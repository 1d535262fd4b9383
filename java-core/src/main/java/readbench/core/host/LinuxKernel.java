package readbench.core.host;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * What {@code /proc} and {@code /sys} say about a machine, which need not be this one.
 *
 * @param read gives a file's text by its path from the root, or nothing if the file is missing
 */
public record LinuxKernel(UnaryOperator<String> read) {
    private static final int IDLE = 3;
    private static final int IO_WAIT = 4;

    public OptionalLong availableMemory() {
        return file("proc/meminfo").number("MemAvailable").stream()
                .map(kibibytes -> kibibytes * 1024)
                .findAny();
    }

    public String cpu() {
        KernelFile cpus = file("proc/cpuinfo");
        return cpus.value("model name").or(() -> cpus.value("Model")).orElse("unknown");
    }

    /** The noise of a machine on which nothing of ours is working, for files on the given file system. */
    public List<String> noise(int cores, String fileSystem) {
        List<String> noise = new ArrayList<>(hardwareNoise());
        String load = text("proc/loadavg").split(" ", 2)[0];
        if (!load.isEmpty()) {
            Hosts.loadNoise(Double.parseDouble(load), cores, this::cpuLoad).ifPresent(noise::add);
        }
        Hosts.fileSystemNoise(fileSystem).ifPresent(noise::add);
        return noise;
    }

    List<String> hardwareNoise() {
        List<String> noise = new ArrayList<>();
        String governor = text("sys/devices/system/cpu/cpu0/cpufreq/scaling_governor");
        if (!governor.isEmpty() && !governor.equals("performance")) {
            noise.add("The CPU governor is " + governor + ", so the clock speed follows the load: run `sudo cpupower"
                    + " frequency-set -g performance`.");
        }
        if (text("sys/devices/system/cpu/intel_pstate/no_turbo").equals("0")
                || text("sys/devices/system/cpu/cpufreq/boost").equals("1")) {
            noise.add("Turbo boost is on, so the clock speed follows the temperature: turn it off, or add --runs.");
        }
        if (List.of("BAT0", "BAT1").stream()
                .anyMatch(battery ->
                        text("sys/class/power_supply/" + battery + "/status").equals("Discharging"))) {
            noise.add(Hosts.ON_BATTERY);
        }
        if (file("proc/cpuinfo").value("flags").orElse("").contains("hypervisor")
                || text("sys/class/dmi/id/product_name").matches("(?i).*(virtual|kvm|qemu|compute engine).*")) {
            noise.add(Hosts.VIRTUAL);
        }
        return noise;
    }

    private double cpuLoad() {
        long[] before = cpuTicks();
        LockSupport.parkNanos(Hosts.LOAD_SAMPLE.toNanos());
        long[] after = cpuTicks();
        double total = LongStream.of(after).sum() - LongStream.of(before).sum();
        return total <= 0 ? 0 : 1 - (after[IDLE] + after[IO_WAIT] - before[IDLE] - before[IO_WAIT]) / total;
    }

    private long[] cpuTicks() {
        return Stream.of(file("proc/stat").value("cpu").orElse("0").split(" +"))
                .mapToLong(Long::parseLong)
                .toArray();
    }

    private KernelFile file(String path) {
        return new KernelFile(text(path));
    }

    private String text(String path) {
        return read.apply(path).strip();
    }
}
