package readbench.core.launch;

import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import readbench.core.protocol.Fields;
import readbench.core.protocol.RunnerException;

/** Adds the same fields to each job of a runner. */
public record RunnerWithFields(Runner runner, Map<String, String> fields) implements Runner {
    @Override
    public Exit run(Fields job, Duration timeout) throws IOException, RunnerException {
        return runner.run(job.with(fields), timeout);
    }

    @Override
    public TreeProfile profileTree(Fields job, Duration timeout) throws IOException, RunnerException {
        return runner.profileTree(job.with(fields), timeout);
    }

    @Override
    public LiveRunner open(Fields job) throws IOException, RunnerException {
        return runner.open(job.with(fields));
    }

    @Override
    public boolean hasCpuQuota() {
        return runner.hasCpuQuota();
    }

    @Override
    public @Nullable String executableSha256() {
        return runner.executableSha256();
    }

    @Override
    public Map<String, String> facts() {
        return runner.facts();
    }
}
