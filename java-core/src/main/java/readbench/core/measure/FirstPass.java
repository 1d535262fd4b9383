package readbench.core.measure;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import readbench.core.check.Checker;
import readbench.core.check.CopyCheck;
import readbench.core.check.FirstDifference;
import readbench.core.fileset.FileSet;
import readbench.core.launch.Exit;
import readbench.core.launch.TreeProfile;
import readbench.core.protocol.CpuUse;
import readbench.core.protocol.Failure;
import readbench.core.protocol.Fields;
import readbench.core.protocol.FirstPassReply;
import readbench.core.protocol.PerFileResults;
import readbench.core.protocol.ProtocolException;
import readbench.core.protocol.RunnerException;
import readbench.core.protocol.Tally;
import readbench.core.protocol.VerifyReply;
import readbench.core.store.RunOutcome;
import readbench.report.model.Case;
import readbench.report.model.Metric;
import readbench.report.model.Operation;
import readbench.report.model.Run;
import readbench.report.model.Verification;
import readbench.report.model.Work;

/**
 * A case's first pass, from a fresh process, with its answers checked.
 *
 * @param run has no steady figures yet
 * @param verification null except in a case's first run, whose findings the results keep
 */
record FirstPass(Run run, @Nullable Verification verification) {
    static FirstPass measure(Case row, int round, PreparedWorkload workload, LaunchedRuntime runtime, Duration timeout)
            throws IOException, RunnerException {
        boolean isFirstRun = row.verification() == null;
        CopyCheck copies = workload.plan().work().op() == Operation.COPY ? new CopyCheck(workload.expected()) : null;
        boolean ranksStall = workload.plan().requiresMetric(Metric.STALL)
                && workload.plan().work().firstPassOnly();
        // The core checks the timed pass's own copies in full, so copying them again would prove nothing more.
        boolean verify = isFirstRun || copies == null;
        Fields job = workload.job(row, runtime)
                .firstPass(verify)
                .with(Map.of(
                        "stall",
                        Boolean.toString(isFirstRun || ranksStall),
                        "count_in_flight",
                        Boolean.toString(isFirstRun)));
        Exit exit;
        try {
            exit = runtime.runner().run(job, timeout);
        } finally {
            if (copies != null) {
                workload.stage(row.where()).orElseThrow().takeCopies(copies);
            }
        }
        FirstPassReply reply = FirstPassReply.of(exit.result(), verify);
        Optional<String> fault = Checker.fault(workload.expected(), row.concurrency(), reply)
                .or(() -> copies == null ? Optional.empty() : copies.fault());
        if (fault.isPresent()) {
            throw new RunnerException((runtime.code() == null
                            ? Optional.<Failure>empty()
                            : firstDifference(row, workload, runtime, timeout))
                    .orElse(Failure.wrongAnswer(fault.get())));
        }
        long startup = reply.readyEpochNs() - exit.launchedEpochNs();
        // A clock that was set meanwhile, or a runner's wrong unit, must not become a figure.
        if (startup < 0 || startup + reply.passNs() > exit.processNs() * 1.01 + 20e6) {
            throw new RunnerException(Failure.of(new ProtocolException(
                    "its start-up and first pass do not fit in its life; was the system clock set?")));
        }
        Run run = createRun(
                round,
                exit.processNs(),
                startup,
                reply.passNs(),
                reply.cpu(),
                reply.idleRssBytes(),
                reply.peakRssBytes(),
                reply.tally().files(),
                copies == null ? bytes(workload, reply.tally()) : copies.bytes(),
                ranksStall ? reply.stallNs() : null);
        VerifyReply verified = isFirstRun ? reply.verified() : null;
        return new FirstPass(
                run,
                verified == null
                        ? null
                        : new Verification(
                                (int) verified.inFlight(),
                                verified.peakThreads() == null
                                        ? null
                                        : verified.peakThreads().intValue(),
                                reply.stallNs(),
                                copies == null ? null : copies.cloned(),
                                null,
                                runtime.code() == null
                                        ? null
                                        : Math.max(
                                                0,
                                                exit.printedBytes()
                                                        - runtime.code().printedBytes())));
    }

    private static Run createRun(
            int round,
            long processNs,
            long startupNs,
            long firstNs,
            CpuUse cpu,
            long idleRssBytes,
            long peakRssBytes,
            long files,
            long bytes,
            @Nullable Long stallNs) {
        return new Run(
                round,
                processNs,
                startupNs,
                firstNs,
                null,
                0,
                null,
                List.of(),
                List.of(),
                cpu.userNs(),
                cpu.systemNs(),
                cpu.switches(),
                idleRssBytes,
                peakRssBytes,
                files,
                bytes,
                null,
                null,
                stallNs,
                null,
                null);
    }

    /** Runs the user's code again, to list its results. Empty if they are right this time. */
    private static Optional<Failure> firstDifference(
            Case row, PreparedWorkload workload, LaunchedRuntime runtime, Duration timeout)
            throws IOException, RunnerException {
        PerFileResults got = PerFileResults.of(runtime.runner()
                .run(workload.job(row, runtime).itemized(), timeout)
                .result());
        FileSet files = Objects.requireNonNull(workload.files()).set();
        return FirstDifference.of(workload.expected(), got)
                .map(difference -> Failure.wrongAnswer(difference.how())
                        .withDetail("File " + difference.index() + " is "
                                + (files.generated() ? "the generated " : files.root() + "/")
                                + files.paths().get(difference.index())));
    }

    /** Replaces the CPU time and the peak memory with those of the whole process tree, where those are larger. */
    FirstPass withTreeUsage(TreeProfile profile) {
        CpuUse ownCpu = new CpuUse(run.userNs(), run.systemNs(), null);
        CpuUse cpu = profile.cpu().totalNs() > ownCpu.totalNs() ? profile.cpu() : ownCpu;
        return new FirstPass(
                createRun(
                        run.round(),
                        run.processNs(),
                        run.startupNs(),
                        run.firstNs(),
                        new CpuUse(cpu.userNs(), cpu.systemNs(), run.contextSwitches()),
                        run.idleRssBytes(),
                        Math.max(run.peakRssBytes(), profile.peakResidentBytes()),
                        run.files(),
                        run.bytes(),
                        run.stallNs()),
                verification);
    }

    /** @param row has the verification, if this is not its first run */
    FirstPass withCached(Case row, boolean cached) {
        Verification seen = Objects.requireNonNull(verification != null ? verification : row.verification());
        return new FirstPass(
                run,
                new Verification(
                        seen.inFlight(),
                        seen.peakThreads(),
                        seen.stallNs(),
                        seen.cloned(),
                        cached,
                        seen.printedBytes()));
    }

    /** The bytes that the pass read. If it bailed, only {@code read} can tell; any other operation gives 0. */
    private static long bytes(PreparedWorkload workload, Tally tally) {
        Work work = workload.plan().work();
        return work.op() == Operation.READ
                ? tally.total()
                : work.bail() ? 0 : workload.expected().bytes();
    }

    RunOutcome outcome(int index) {
        return new RunOutcome(index, run, verification, null, false);
    }
}
