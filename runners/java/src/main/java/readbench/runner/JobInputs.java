package readbench.runner;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import readbench.runner.operation.FileOperation;

/** What every pass of a job has in common, worked out before the first clock starts. */
final class JobInputs {
    final String[] names;
    final List<Path> paths;
    final int count;
    final Path root;
    final boolean lists;
    final FileOperation operation;
    final boolean[] failing;
    final @Nullable Tree tree;
    final int concurrency;
    final int latencyMillis;
    final int work;
    final boolean keep;
    final boolean bail;
    final boolean verify;
    final boolean isProbe;
    final boolean isUsersCode;

    /** A tuned style passes names straight to the system; any other gets them parsed. */
    JobInputs(JobFile job, boolean tuned) throws IOException {
        String[] listed = job.paths();
        names = tuned ? listed : new String[0];
        count = listed.length;
        var parsed = new Path[tuned ? 0 : count];
        for (int file = 0; file < parsed.length; file++) {
            parsed[file] = Path.of(listed[file]);
        }
        paths = List.of(parsed);
        operation = FileOperation.named(job.text("op"));
        failing = new boolean[count];
        for (String file : job.list("fail")) {
            failing[Integer.parseInt(file)] = true;
        }
        root = Path.of(job.text("root"));
        lists = job.text("op").equals("list");
        tree = job.isOn("walk") ? new Tree(root, parsed) : null;
        concurrency = job.number("concurrency");
        latencyMillis = job.number("latency_ms");
        work = job.number("work");
        keep = job.isOn("keep");
        bail = job.isOn("bail");
        verify = job.isOn("verify");
        isProbe = job.isOn("probe");
        isUsersCode = job.isUsersCode();
    }
}
