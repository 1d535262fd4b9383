package readbench.core.launch;

import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import readbench.core.protocol.Fields;
import readbench.core.protocol.RunnerException;

/** Starts the processes of one runtime, locally or in a container. */
public interface Runner {

    /** Runs a job in a fresh process and waits for it. Nothing that the process started outlives the call. */
    Exit run(Fields job, Duration timeout) throws IOException, RunnerException;

    /** Like {@link #run}, but samples the process tree continuously. The timings in the result are not valid. */
    TreeProfile profileTree(Fields job, Duration timeout) throws IOException, RunnerException;

    /** Starts a fresh process for turns. Nothing may be {@link #run} until all such processes are closed. */
    LiveRunner open(Fields job) throws IOException, RunnerException;

    /** Whether a quota limits its CPU time, which then builds up while it waits. */
    boolean hasCpuQuota();

    /** The SHA-256 of the runtime's executable, or of what was built from the user's code, where it can be read. */
    @Nullable
    String executableSha256();

    /** What else a reader of its rows should know, by name, such as an image id or a limit. */
    Map<String, String> facts();
}
