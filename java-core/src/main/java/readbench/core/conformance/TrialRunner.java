package readbench.core.conformance;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import readbench.core.check.Checker;
import readbench.core.check.CopyCheck;
import readbench.core.check.Expected;
import readbench.core.conformance.SampleFiles.Staged;
import readbench.core.fileset.Source;
import readbench.core.launch.Exit;
import readbench.core.launch.LiveRunner;
import readbench.core.launch.Runner;
import readbench.core.protocol.Description;
import readbench.core.protocol.Fields;
import readbench.core.protocol.FirstPassReply;
import readbench.core.protocol.Job;
import readbench.core.protocol.ProtocolException;
import readbench.core.protocol.RunnerException;
import readbench.core.protocol.Turn;
import readbench.core.protocol.TurnReply;
import readbench.core.protocol.VerifyReply;
import readbench.report.model.Concurrency;
import readbench.report.model.Operation;
import readbench.report.model.Work;

/** Puts a runner through a trial. A fault is a {@link ProtocolException} or a {@link RunnerException}. */
record TrialRunner(Runner runner, SampleFiles samples, Description description) {
    static final Duration TIMEOUT = Duration.ofMinutes(1);
    private static final Source.Control CONTROL = new Source.Control(50, 30);
    private static final long SEED = 1;
    private static final long LATENCY_MS = 10;
    private static final long LONG_LATENCY_MS = 250;

    private static final long TURN_NS = 20_000_000;

    void examine(Trial trial) throws IOException, RunnerException {
        if (trial.has(Trial.MISSING)) {
            missingFile(trial);
        } else if (!trial.op().usesFiles()) {
            Work work = trial.work(0);
            Expected expected = Expected.ofControl(CONTROL, work);
            Job job = job(trial, work, Job.Locations.NONE, CONTROL.count(), expected.failing());
            checked(run(job), job, expected);
            turns(trial, job, expected);
        } else if (trial.has("latency")) {
            // On a busy machine a first pass can outlast short waits, so only long ones can show a fault.
            require(
                    waitsOverlap(trial, trial.overlaps() ? 4 * LATENCY_MS : LATENCY_MS)
                            || waitsOverlap(trial, LONG_LATENCY_MS),
                    "its waits did not overlap: the pass took as long as waiting for one file at a time");
        } else {
            onFiles(trial, trial.work(0));
        }
    }

    private boolean waitsOverlap(Trial trial, long latencyMs) throws IOException, RunnerException {
        long oneAtATimeNs = samples.staged(trial).files().count() * latencyMs * 1_000_000;
        long firstNs = onFiles(trial, trial.work(latencyMs)).passNs();
        return !trial.overlaps() || firstNs < oneAtATimeNs * 0.9;
    }

    private FirstPassReply onFiles(Trial trial, Work work) throws IOException, RunnerException {
        Staged staged = samples.staged(trial);
        Expected expected = Expected.of(staged.files(), work, SEED);
        CopyCheck copies = new CopyCheck(expected);
        Job job = job(trial, work, staged.locations(), staged.files().count(), expected.failing());
        FirstPassReply reply;
        try {
            reply = checked(runWithOpensCounted(job, staged, trial), job, expected);
        } finally {
            if (work.op() == Operation.COPY) {
                staged.stage().takeCopies(copies);
            }
        }
        if (work.op() == Operation.COPY) {
            reject(copies.fault());
        }
        turns(trial, job, expected);
        return reply;
    }

    private void missingFile(Trial trial) throws IOException, RunnerException {
        Staged staged = samples.staged(trial);
        Job.Locations locations = new Job.Locations(
                staged.stage().root(),
                samples.listWithMissingFile(staged),
                staged.stage().copies());
        Job job = job(trial, trial.work(0), locations, staged.files().count() + 1, List.of());
        try {
            requireMissing(run(job).result());
        } finally {
            if (trial.op() == Operation.COPY) {
                staged.stage().takeCopies((_, _, _) -> {});
            }
        }
        if (trial.op() != Operation.COPY) {
            try (LiveRunner live = runner.open(job.turns())) {
                requireMissing(live.take(job.turn(0, TURN_NS), TIMEOUT, Long.MAX_VALUE));
            }
        }
    }

    private static void requireMissing(Fields result) {
        require(
                result.find("error").isPresent() && result.find("tally").isEmpty(),
                "it must give an error and no tally");
        String code = result.find("error_code").orElse("absent");
        require(code.equals("ENOENT"), "its error_code is " + code + " instead of ENOENT");
    }

    private static Job job(Trial trial, Work work, Job.Locations locations, int count, List<Integer> failing) {
        return new Job(trial.style(), trial.concurrency(), work, locations, count, CONTROL.keys(), failing);
    }

    /** A runner that opens files with O_NONBLOCK, as Bun.file does, is refused by a lease, and runs again without. */
    private Exit runWithOpensCounted(Job job, Staged staged, Trial trial) throws IOException, RunnerException {
        try (OpenCounter counter = OpenCounter.before(staged, trial)) {
            Exit exit = run(job);
            if (exit.result().find("error").isEmpty()) {
                counter.check();
            }
            if (!exit.result().find("error_code").orElse("").equals("EAGAIN")) {
                return exit;
            }
        }
        return run(job);
    }

    private Exit run(Job job) throws IOException, RunnerException {
        return runner.run(job.firstPass(true), TIMEOUT);
    }

    private static FirstPassReply checked(Exit exit, Job job, Expected expected) throws RunnerException {
        FirstPassReply reply = FirstPassReply.of(exit.result(), true);
        reject(Checker.fault(expected, job.concurrency(), reply));
        FigureChecks.checkFirstPass(exit, reply);
        return reply;
    }

    /**
     * Checks turns. A runner that shares its process is started with a style that does not exist, to show that it takes
     * the style from each command.
     */
    private void turns(Trial trial, Job job, Expected expected) throws IOException, RunnerException {
        if (!trial.has(Trial.STEADY)) {
            return;
        }
        Job started = description.sharesProcess()
                ? new Job("none", Concurrency.ONE, job.work(), job.locations(), job.count(), job.keys(), job.failing())
                : job;
        try (LiveRunner live = runner.open(started.turns())) {
            checkedTurn(live, job.turn(0, TURN_NS), job, expected);
            long passes =
                    checkedTurn(live, job.turn(TURN_NS, TURN_NS), job, expected).passes();
            checkedTurn(live, job.turnOf(0, passes + 1), job, expected);
            if (description.takes(Turn.Extra.VERIFY)) {
                Fields reply = live.take(job.turn(0, 0).as(Turn.Extra.VERIFY), TIMEOUT, Long.MAX_VALUE);
                reject(Checker.fault(expected, job.concurrency(), VerifyReply.of(reply)));
            }
        }
    }

    private static TurnReply checkedTurn(LiveRunner live, Turn turn, Job job, Expected expected)
            throws IOException, RunnerException {
        long start = System.nanoTime();
        TurnReply reply = TurnReply.of(live.take(turn, TIMEOUT, Long.MAX_VALUE));
        FigureChecks.checkTurn(turn, reply, System.nanoTime() - start);
        reject(Checker.fault(expected, job.concurrency(), reply));
        return reply;
    }

    static void require(boolean holds, String fault) {
        if (!holds) {
            throw new ProtocolException(fault);
        }
    }

    private static void reject(Optional<String> fault) {
        require(fault.isEmpty(), fault.orElse(""));
    }
}
