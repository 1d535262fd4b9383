package readbench.core.measure;

import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import readbench.core.launch.TreeProfile;
import readbench.core.protocol.FirstPassReply;
import readbench.core.protocol.RunnerException;
import readbench.core.runtime.Kind;
import readbench.report.model.Case;
import readbench.report.model.Operation;

/**
 * Launches first passes. A runner reports only its own CPU time and memory, and sampling its descendants would perturb
 * its timings. So a case that starts child processes gets those two figures from a second, non-verifying launch.
 */
final class FirstPassLauncher {
    private final Environment environment;
    private final CachePreparer cache;
    private final Duration timeout;
    /** By case index; known after the case's first run. */
    private final Map<Integer, Boolean> startsChildProcesses = new HashMap<>();

    FirstPassLauncher(Environment environment, CachePreparer cache, Duration timeout) {
        this.environment = environment;
        this.cache = cache;
        this.timeout = timeout;
    }

    /** @param plainRuntime {@code runtime} without the user's code, which warms the page cache in a container */
    FirstPass measureFirstPass(
            int index,
            Case row,
            int round,
            PreparedWorkload workload,
            LaunchedRuntime runtime,
            LaunchedRuntime plainRuntime)
            throws IOException, RunnerException {
        FirstPass first = SuspensionRetry.runUninterrupted(environment, true, () -> {
            cache.prepare(workload, plainRuntime, timeout);
            return FirstPass.measure(row, round, workload, runtime, timeout);
        });
        if (!startsChildProcesses.getOrDefault(index, runsExternalCode(runtime))) {
            return first;
        }
        cache.ran(first.run().peakRssBytes());
        TreeProfile profile = SuspensionRetry.runUninterrupted(environment, true, () -> {
            cache.prepare(workload, plainRuntime, timeout);
            return profileTree(row, workload, runtime);
        });
        return startsChildProcesses.merge(index, profile.hasChildProcesses(), Boolean::logicalOr)
                ? first.withTreeUsage(profile)
                : first;
    }

    /** The built-in styles start no process, and hold no lease or connection that a suspension could break. */
    static boolean runsExternalCode(LaunchedRuntime runtime) {
        return runtime.code() != null || runtime.spec().kind() == Kind.CUSTOM;
    }

    private TreeProfile profileTree(Case row, PreparedWorkload workload, LaunchedRuntime runtime)
            throws IOException, RunnerException {
        try {
            TreeProfile profile =
                    runtime.runner().profileTree(workload.job(row, runtime).firstPass(false), timeout);
            FirstPassReply.of(profile.result(), false); // Throws the runner's error, if it reported one.
            return profile;
        } finally {
            if (workload.plan().work().op() == Operation.COPY) {
                workload.stage(row.where()).orElseThrow().takeCopies((_, _, _) -> {});
            }
        }
    }
}
