package readbench.core.measure;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import readbench.core.Home;
import readbench.core.docker.DockerLauncher;
import readbench.core.docker.DockerOptions;
import readbench.core.host.ActiveClock;
import readbench.core.host.Platform;
import readbench.core.launch.Launcher;
import readbench.core.launch.LocalLauncher;
import readbench.core.launch.MissingRuntimeException;
import readbench.core.store.MachineLock;
import readbench.report.model.Host;

/** The real machine. */
public record SystemEnvironment(Home home) implements Environment {
    @Override
    public long nanoTime() {
        return ActiveClock.SYSTEM.readNanos();
    }

    @Override
    public long countSuspensions() {
        return ActiveClock.SYSTEM.countSuspensions();
    }

    @Override
    public Instant now() {
        return Instant.now();
    }

    @Override
    public void sleep(Duration time) {
        LockSupport.parkNanos(time.toNanos());
    }

    @Override
    public void after(Duration time, Runnable action) {
        long deadline = nanoTime() + time.toNanos();
        CompletableFuture.delayedExecutor(time.toNanos(), TimeUnit.NANOSECONDS).execute(() -> {
            Duration remaining = Duration.ofNanos(deadline - nanoTime());
            if (remaining.isPositive()) {
                after(remaining, action);
            } else {
                action.run();
            }
        });
    }

    @Override
    public Closeable lockMachine(Runnable onWait) throws IOException {
        return MachineLock.acquire(onWait);
    }

    @Override
    public Host host(@Nullable String label, Path data) {
        return Platform.current().host(label, data);
    }

    @Override
    public long availableMemory() {
        return Platform.current().availableMemory();
    }

    @Override
    public Set<String> variables() {
        return System.getenv().keySet();
    }

    @Override
    public Launcher localLauncher(Path scratch, long ceilingBytes, Path workingFolder, Path pipes) {
        return new LocalLauncher(home, scratch, ceilingBytes, workingFolder, pipes);
    }

    @Override
    public DockerLauncher connectToDocker(DockerOptions options) throws MissingRuntimeException {
        return DockerLauncher.connect(options);
    }

    @Override
    public void sweepDocker() {
        DockerLauncher.sweep();
    }
}
