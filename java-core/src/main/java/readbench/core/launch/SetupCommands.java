package readbench.core.launch;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import readbench.core.protocol.RunnerException;

/**
 * Runs the untimed commands that identify a runtime or build a runner. They start in the root folder, so that no file
 * of the working directory can steer them or a version manager's shim.
 */
record SetupCommands(Path scratch, LocalProcesses processes) {
    private static final Duration TIMEOUT = Duration.ofMinutes(10);
    private static final String IN_ROOT = "out=$1; shift; cd / && exec \"$@\" >\"$out\"";

    /**
     * Returns the lines of the command's standard output.
     *
     * @param failure what to say before the cause, if it fails
     */
    List<String> run(List<String> command, Map<String, String> env, String failure)
            throws IOException, MissingRuntimeException {
        try (LocalProcesses.Slot slot = processes.slot()) {
            Path out = slot.file("output");
            List<String> whole = new ArrayList<>(List.of("/bin/sh", "-c", IN_ROOT, "readbench", out.toString()));
            whole.addAll(command);
            Supervisor process = slot.supervise(whole, env, null);
            process.launch();
            process.awaitSuccess(out, TIMEOUT, Long.MAX_VALUE);
            return new String(Files.readAllBytes(out), StandardCharsets.UTF_8)
                    .lines()
                    .toList();
        } catch (RunnerException e) {
            throw new MissingRuntimeException(failure + ": " + e.getMessage());
        }
    }
}
