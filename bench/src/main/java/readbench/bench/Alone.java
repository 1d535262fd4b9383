package readbench.bench;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import readbench.core.fileset.FileSet;
import readbench.core.launch.LiveRunner;
import readbench.core.launch.Stage;
import readbench.core.measure.LaunchedRuntime;
import readbench.core.protocol.Job;
import readbench.core.protocol.RunnerException;
import readbench.core.protocol.TurnReply;
import readbench.report.model.Concurrency;
import readbench.report.model.Operation;
import readbench.report.model.Work;

/** Times a case with nothing else alive, in one long turn. */
final class Alone {
    private Alone() {}

    static Job job(String style, Concurrency concurrency, Stage stage, FileSet files) {
        return new Job(
                style,
                concurrency,
                Work.plain(Operation.READ),
                new Job.Locations(stage.root(), stage.paths(), ""),
                files.count(),
                0,
                List.of());
    }

    static long passNs(LaunchedRuntime runtime, Job job, Duration untimed, Duration timed)
            throws IOException, RunnerException {
        try (LiveRunner process = runtime.runner().open(job.turns())) {
            return (long) TurnReply.of(process.take(
                            job.turn(untimed.toNanos(), timed.toNanos()), Duration.ofMinutes(1), Long.MAX_VALUE))
                    .passNs();
        }
    }
}
