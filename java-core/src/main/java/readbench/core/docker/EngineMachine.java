package readbench.core.docker;

import com.github.dockerjava.api.model.Info;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import readbench.core.host.Hosts;
import readbench.core.host.LinuxKernel;
import readbench.core.host.Machine;
import readbench.report.model.Host;

/** Describes the machine that runs the containers. On a Mac that is a virtual machine, and it may be a remote one. */
final class EngineMachine {
    private static final Duration TIMEOUT = Duration.ofMinutes(1);

    private EngineMachine() {}

    /**
     * @param shell in any container; without one, only what the engine itself tells is known
     * @param client this machine
     */
    static Machine of(Engine engine, Sandbox sandbox, @Nullable Shell shell, String fileSystem, Host client) {
        Info info = engine.info();
        LinuxKernel kernel = new LinuxKernel(path -> ask(shell, "contents /" + path));
        int cores = Objects.requireNonNull(info.getNCPU());
        long memory = Objects.requireNonNull(info.getMemTotal());
        List<String> noise = new ArrayList<>(kernel.noise(cores, fileSystem));
        // A virtual machine cannot see the battery of the laptop that it runs on.
        if (!engine.endpoint().remote()
                && client.noise().contains(Hosts.ON_BATTERY)
                && !noise.contains(Hosts.ON_BATTERY)) {
            noise.add(Hosts.ON_BATTERY);
        }
        if (client.os().startsWith("macOS")) {
            noise.add(
                    "The containers run on Linux, so these figures are for Linux's file system and page cache, not for macOS and APFS: use --where local to measure this Mac.");
        }
        // An arm64 kernel does not name its processor, and a local engine runs on the client's.
        String cpu = kernel.cpu().equals("unknown") && !engine.endpoint().remote() ? client.cpu() : kernel.cpu();
        Host host = new Host(
                client.label(),
                Objects.requireNonNullElse(info.getOperatingSystem(), "Linux"),
                Objects.requireNonNullElse(info.getKernelVersion(), "unknown"),
                engine.architecture().replace("arm64", "aarch64"), // The JVM's word, as in a local run's report.
                cpu,
                sandbox.cpus() == null ? cores : (int) Math.ceil(sandbox.cpus()),
                memory,
                fileSystem,
                List.copyOf(noise));
        String free = ask(shell, "free_bytes " + Sandbox.VOLUME).strip();
        return new Machine(
                host,
                kernel.availableMemory().orElse(memory),
                sandbox.memoryBytes(),
                free.matches("\\d{1,18}") ? Long.parseLong(free) : Long.MAX_VALUE);
    }

    private static String ask(@Nullable Shell shell, String command) {
        try {
            return shell == null ? "" : shell.call(command, TIMEOUT);
        } catch (IOException | TimeoutException e) {
            throw new UncheckedIOException(new IOException(e));
        }
    }
}
