package readbench.core.launch;

import java.io.IOException;
import readbench.core.fileset.FileSet;
import readbench.core.protocol.RunnerException;
import readbench.core.runtime.Code;
import readbench.core.runtime.RuntimeSpec;

/** Runs runners, locally or in containers. Closing it, from any thread and more than once, ends all that it started. */
public interface Launcher extends AutoCloseable {

    /** Makes a runtime ready: finds or builds it, and starts its container if it has one.
     *
     * @param aotCache whether GraalJS starts from its {@link AotCache}
     */
    Runner start(RuntimeSpec runtime, boolean aotCache) throws MissingRuntimeException, IOException;

    default Runner start(RuntimeSpec runtime) throws MissingRuntimeException, IOException {
        return start(runtime, false);
    }

    /**
     * Builds the user's code for a runtime that has started. Each job of the runner that it returns runs that code.
     *
     * @throws RunnerException if the code does not build
     */
    Runner load(RuntimeSpec runtime, Code code) throws MissingRuntimeException, RunnerException, IOException;

    /**
     * Puts the files where this place's runners can read them. Called once per file set, after a runtime has started.
     */
    Stage stage(FileSet files) throws IOException;

    @Override
    void close();
}
