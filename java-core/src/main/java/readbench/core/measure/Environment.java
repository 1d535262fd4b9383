package readbench.core.measure;

import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import readbench.core.Home;
import readbench.core.docker.DockerLauncher;
import readbench.core.docker.DockerOptions;
import readbench.core.launch.Launcher;
import readbench.core.launch.MissingRuntimeException;
import readbench.report.model.Host;

/** The clock, the machine and the launchers: all that a measurement uses outside this process, apart from files. */
public interface Environment {
    Home home();

    /** A monotonic clock that excludes the time for which the command was suspended. */
    long nanoTime();

    /** Returns how often the command has been suspended so far, by Ctrl-Z or system sleep. */
    long countSuspensions();

    Instant now();

    void sleep(Duration time) throws InterruptedIOException;

    /** Runs the action once that much time has passed on {@link #nanoTime}. */
    void after(Duration time, Runnable action);

    /** Waits until no other command is measuring. An interrupt ends the wait. */
    Closeable lockMachine(Runnable onWait) throws IOException;

    /** @param data where the files are, or will be */
    Host host(@Nullable String label, Path data);

    long availableMemory();

    /** The names of the variables that runners inherit. */
    Set<String> variables();

    Launcher localLauncher(Path scratch, long ceilingBytes, Path workingFolder, Path pipes);

    DockerLauncher connectToDocker(DockerOptions options) throws MissingRuntimeException;

    /** Removes what killed commands left on the Docker engine. */
    void sweepDocker();
}
