package readbench.core.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import readbench.report.model.Host;

/** Against a {@code /proc} and a {@code /sys} that the test writes. */
class LinuxTest {
    @TempDir
    Path root;

    private void write(String path, String text) throws IOException {
        Files.createDirectories(root.resolve(path).getParent());
        Files.writeString(root.resolve(path), text + "\n");
    }

    @BeforeEach
    void machine() throws IOException {
        write("proc/meminfo", "MemTotal:  9000 kB\nMemAvailable:    8000 kB");
        write("proc/cpuinfo", "model\t\t: 85\nmodel name\t: Some CPU @ 2GHz\nflags\t\t: fpu sse");
        write("etc/os-release", "NAME=Some\nPRETTY_NAME=\"Some Linux 1\"");
    }

    @Test
    void withNoLimitMemoryIsTheMachines() throws IOException {
        write("proc/self/cgroup", "0::/a");
        write("sys/fs/cgroup/a/memory.max", "max");
        assertThat(new Linux(root).availableMemory()).isEqualTo(8000 * 1024);
    }

    @Test
    void anAncestorsLimitAppliesAndItsPageCacheIsFree() throws IOException {
        write("proc/self/cgroup", "0::/a/b");
        write("sys/fs/cgroup/a/b/memory.max", "5000");
        write("sys/fs/cgroup/a/memory.max", "1000");
        write("sys/fs/cgroup/a/memory.current", "900");
        write("sys/fs/cgroup/a/memory.stat", "inactive_file 200\nactive_file 100");
        assertThat(new Linux(root).availableMemory()).isEqualTo(400);
    }

    @Test
    void aVersionOneContainerSeesItsGroupAtTheTop() throws IOException {
        write("proc/self/cgroup", "4:memory:/docker/abc\n0::/");
        write("sys/fs/cgroup/memory/memory.limit_in_bytes", "1000");
        write("sys/fs/cgroup/memory/memory.usage_in_bytes", "900");
        write("sys/fs/cgroup/memory/memory.stat", "inactive_file 1\ntotal_inactive_file 200");
        assertThat(new Linux(root).availableMemory()).isEqualTo(300);
    }

    @ParameterizedTest
    @CsvSource({
        "sys/devices/system/cpu/cpu0/cpufreq/scaling_governor, performance, powersave, cpupower",
        "sys/devices/system/cpu/intel_pstate/no_turbo, 1, 0, Turbo",
        "sys/class/power_supply/BAT0/status, Charging, Discharging, plug it in",
        "proc/cpuinfo, flags : fpu, flags : fpu hypervisor, virtual machine",
        "sys/fs/cgroup/cpu.max, max 100000, 50000 100000, cpuset"
    })
    void noiseIsNamedOnlyWhereItIs(String file, String quiet, String noisy, String words) throws IOException {
        write("proc/self/cgroup", "0::/");
        write(file, quiet);
        assertThat(new Linux(root).host(null, root).noise()).noneMatch(sentence -> sentence.contains(words));
        write(file, noisy);
        assertThat(new Linux(root).host(null, root).noise()).anyMatch(sentence -> sentence.contains(words));
    }

    @ParameterizedTest
    @CsvSource({"'200 0 0 110 0', true", "'101 0 0 200 0', false"})
    void anotherMachinesLoadIsNoiseOnlyWhileItIsBusy(String laterTicks, boolean noisy) {
        Iterator<String> stat =
                List.of("cpu  100 0 0 100 0", "cpu  " + laterTicks).iterator();
        LinuxKernel kernel = new LinuxKernel(path -> switch (path) {
            case "proc/loadavg" -> "7.50 1.00 1.00 1/100 1";
            case "proc/stat" -> stat.next();
            default -> "";
        });

        assertThat(kernel.noise(4, "ext4").toString().contains("7.5 on 4 cores"))
                .isEqualTo(noisy);
    }

    @Test
    void namesTheSystemAndTheCpu() {
        assertThat(new Linux(root).host("mine", root))
                .extracting(Host::label, Host::os, Host::cpu)
                .containsExactly("mine", "Some Linux 1", "Some CPU @ 2GHz");
    }
}
