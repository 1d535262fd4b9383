package readbench.core.measure;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import readbench.core.check.Checker;
import readbench.core.check.Expected;
import readbench.core.check.ReadCounterCheck;
import readbench.core.check.ReadCounterCheck.Method;
import readbench.core.fileset.FileSet;
import readbench.core.host.OpenWatcher;
import readbench.core.launch.LiveRunner;
import readbench.core.launch.Stage;
import readbench.core.protocol.Failure;
import readbench.core.protocol.Fields;
import readbench.core.protocol.Job;
import readbench.core.protocol.RunnerException;
import readbench.core.protocol.Tally;
import readbench.core.protocol.TreeUsage;
import readbench.core.protocol.Turn;
import readbench.core.protocol.TurnReply;
import readbench.core.protocol.VerifyReply;
import readbench.report.model.Case;
import readbench.report.model.Operation;
import readbench.report.model.Place;
import readbench.report.model.Work;

/**
 * Finds a cache in the user's code, by running it on copies of the workload's files and modifying those between passes.
 * Code that throws on the copies is not blamed for it: the counters of its timed passes decide.
 */
final class CacheProbe {
    private static final long FILL_NS = 20_000_000;

    /** What a runner may read in a turn apart from the files: its command, and a runtime's own bookkeeping. */
    private static final long MAX_INCIDENTAL_READ_BYTES = 8192;

    private final Path scratch;
    private final Duration timeout;
    private final Map<List<Object>, ProbeResult> results = new HashMap<>();

    /** @param counterCheck for the timed passes, in which a cache that ignored the copies still shows */
    record ProbeResult(boolean cached, ReadCounterCheck counterCheck) {}

    CacheProbe(Path scratch, Duration timeout) {
        this.scratch = scratch;
        this.timeout = timeout;
    }

    /** @throws RunnerException if the code's first results are wrong, or it keeps results for later processes */
    ProbeResult probe(Case row, PreparedWorkload workload, LaunchedRuntime runtime)
            throws IOException, RunnerException {
        Operation op = workload.plan().work().op();
        List<Object> key =
                List.of(row.runtime(), row.style(), op, workload.plan().filesKey());
        ProbeResult result = results.get(key);
        if (result == null) {
            result = runProbe(row, workload, runtime, op.listsTree());
            if (!result.cached() && workload.plan().work().missing() != null) {
                result = runProbe(row, workload, runtime, true);
            }
            results.put(key, result);
        }
        return result;
    }

    /** @param withholdsFile whether the modification is that a missing file appears */
    private ProbeResult runProbe(Case row, PreparedWorkload workload, LaunchedRuntime runtime, boolean withholdsFile)
            throws IOException, RunnerException {
        Work work = Work.plain(workload.plan().work().op());
        FileSet files = Objects.requireNonNull(workload.files()).set();
        List<String> sample = ProbeFiles.selectSample(files, workload.expected());
        if (withholdsFile && sample.size() < 2) {
            return new ProbeResult(false, ReadCounterCheck.DISABLED);
        }
        try (ProbeFiles copies =
                new ProbeFiles(scratch, files.root(), sample, work.op().opensFiles())) {
            return new ProbeRun(row, work, runtime, copies, withholdsFile).run();
        }
    }

    /** One probe of one case. */
    private final class ProbeRun {
        private final Work work;
        private final LaunchedRuntime runtime;
        private final ProbeFiles copies;
        private final Stage stage;
        private final Job job;
        private FileSet files;
        private Expected expected;
        private ReadCounterCheck counterCheck;
        private boolean cached;

        ProbeRun(Case row, Work work, LaunchedRuntime runtime, ProbeFiles copies, boolean withholdsFile)
                throws IOException {
            this.work = work;
            this.runtime = runtime;
            this.copies = copies;
            files = copies.createCopies(copies.getCount() - (withholdsFile ? 1 : 0));
            expected = Expected.of(files, work, 0);
            stage = runtime.launcher().stage(files);
            String paths = withholdsFile
                    ? runtime.launcher()
                                    .stage(copies.createPathList(stage.root()))
                                    .root() + "/paths"
                    : stage.paths();
            Job.Locations locations = new Job.Locations(stage.root(), paths, stage.copies());
            job = new Job(runtime.styleOf(row), row.concurrency(), work, locations, copies.getCount(), 0, List.of());
            counterCheck = work.op().opensFiles()
                    ? new ReadCounterCheck(Method.MAPPINGS, Long.MAX_VALUE)
                    : ReadCounterCheck.DISABLED;
        }

        ProbeResult run() throws IOException, RunnerException {
            Optional<String> fault = Optional.empty();
            try {
                if (files.count() < copies.getCount()) {
                    probeAppearingFile();
                } else if (copies.getCount() > 0) {
                    fault = probeFiles();
                }
            } catch (RunnerException rejected) {
                // The code may validate a file against its name or its neighbours. What was found before still holds.
            }
            if (fault.isPresent()) {
                throw new RunnerException(Failure.wrongAnswer(fault.get()));
            }
            return new ProbeResult(cached, counterCheck);
        }

        private void probeAppearingFile() throws IOException, RunnerException {
            try (LiveRunner runner = openRunner();
                    OpenWatcher opens = watchOpens()) {
                Tally before = executeTurn(runner, 1).tally();
                cached = fillAndCheckOpens(runner, opens);
                // A listing may filter by the absolute path, and so find none of the copies.
                boolean foundCopies = before.files() >= files.count();
                update(copies.createCopies(copies.getCount()));
                cached |= foundCopies && executeTurn(runner, 1).tally().equals(before);
            }
        }

        /** Returns the fault that makes even a first pass wrong, if there is one. */
        private Optional<String> probeFiles() throws IOException, RunnerException {
            Fields firstReply;
            try (LiveRunner runner = openRunner();
                    OpenWatcher opens = watchOpens()) {
                firstReply = executeVerifyTurn(runner);
                Optional<String> fault = findFault(firstReply);
                if (fault.isPresent()) {
                    return fault.map(text -> "in its first pass over " + job.count() + " of the files, " + text);
                }
                // The verifying pass has emptied each parsed document, so code that returns one again is now wrong.
                Fields secondReply = executeVerifyTurn(runner);
                cached = findFault(secondReply).isPresent() || keepsFilesOpen(firstReply, secondReply);
                cached |= fillAndCheckOpens(runner, opens);
                if (work.op().opensFiles()) {
                    modifyAndCheckCounters(runner);
                } else {
                    update(copies.modify());
                }
                if (!cached && findFault(executeVerifyTurn(runner)).isPresent()) {
                    // Stale results become right again with the original files. Corrupt ones do not.
                    update(copies.createCopies(copies.getCount()));
                    executeTurn(runner, 1); // Code that prefetches is one pass behind.
                    fault = findFault(executeVerifyTurn(runner));
                    if (fault.isPresent()) {
                        return fault.map(
                                text -> "after repeated passes over " + job.count() + " of the files, " + text);
                    }
                    cached = true;
                    update(copies.modify());
                } else if (cached) {
                    executeVerifyTurn(runner); // Lets a cache on disk that validates its entries store the new ones.
                }
                if (!cached && work.op().opensFiles() && !copies.hasReplacements() && runtime.place() == Place.LOCAL) {
                    cached = succeedsWithoutFiles(runner);
                }
            }
            return cached && hasPersistentCache(firstReply)
                    ? Optional.of("it reuses results from an earlier process; disable its cache on disk")
                    : Optional.empty();
        }

        /** Watches what every pass must open: the files that have contents, or the directories that a listing enters. */
        private OpenWatcher watchOpens() {
            Stream<Path> paths = files.paths().stream().map(files.root()::resolve);
            return new OpenWatcher((work.op().listsTree()
                            ? paths.map(path -> Objects.requireNonNull(path.getParent()))
                            : paths.filter(path ->
                                    work.op().opensFiles() && path.toFile().length() > 0))
                    .toList());
        }

        /**
         * Lets a cache fill, and returns whether a pass then skips an open that the earlier passes made. A runner in a
         * container opens other copies, so it is never seen to make any.
         */
        private boolean fillAndCheckOpens(LiveRunner runner, OpenWatcher opens) throws IOException, RunnerException {
            boolean openedAllAtFirst = opens.pollAllOpened();
            executeTurn(runner, FILL_NS);
            opens.pollAllOpened();
            executeTurn(runner, 1);
            return openedAllAtFirst && !opens.pollAllOpened();
        }

        /** Compares a pass over unchanged files with one over modified files, which shows how the code reads. */
        private void modifyAndCheckCounters(LiveRunner runner) throws IOException, RunnerException {
            Expected unchangedExpected = expected;
            TurnReply unchangedTurn = executeTurn(runner, 1);
            update(copies.modify());
            TreeUsage usage = executeTurn(runner, 1).treeUsage();
            if (usage == null || usage.readBytes() < files.bytes()) {
                boolean holdsMappings =
                        VerifyReply.of(executeVerifyTurn(runner)).holdsMappings();
                counterCheck = holdsMappings ? counterCheck : ReadCounterCheck.DISABLED;
            } else if (files.bytes() > MAX_INCIDENTAL_READ_BYTES) {
                counterCheck = new ReadCounterCheck(Method.READ_CALLS, files.largest());
            }
            cached |= counterCheck.detectsCache(unchangedExpected, List.of(unchangedTurn));
        }

        /** A leak grows from pass to pass, and a close that is still pending leaves only the last file open. */
        private boolean keepsFilesOpen(Fields firstReply, Fields secondReply) throws RunnerException {
            long openFileCount = VerifyReply.of(firstReply).openFileCount();
            return openFileCount >= Math.max(2, job.count())
                    && VerifyReply.of(secondReply).openFileCount() == openFileCount;
        }

        private boolean succeedsWithoutFiles(LiveRunner runner) throws IOException, RunnerException {
            copies.deleteCopies();
            boolean succeeds = Checker.fault(expected, job.concurrency(), executeTurn(runner, 1))
                    .isEmpty();
            update(copies.createCopies(copies.getCount()));
            return succeeds;
        }

        /** Whether a new process returns stale results, or reads much less than the first process did. */
        private boolean hasPersistentCache(Fields firstReply) throws IOException, RunnerException {
            try (LiveRunner runner = openRunner()) {
                Fields reply = executeVerifyTurn(runner);
                TreeUsage firstUsage = TreeUsage.parse(firstReply);
                TreeUsage usage = TreeUsage.parse(reply);
                return findFault(reply).isPresent()
                        || (firstUsage != null
                                && usage != null
                                && firstUsage.readBytes() - usage.readBytes()
                                        > Math.max(MAX_INCIDENTAL_READ_BYTES, files.bytes() / 2));
            }
        }

        private LiveRunner openRunner() throws IOException, RunnerException {
            return runtime.runner().open(job.turns().with(Map.of("probe", "true")));
        }

        private void update(FileSet modified) throws IOException {
            files = modified;
            expected = Expected.of(modified, work, 0);
            stage.update(modified);
        }

        private TurnReply executeTurn(LiveRunner runner, long minDurationNs) throws IOException, RunnerException {
            return TurnReply.of(runner.take(job.turn(0, minDurationNs), timeout, Long.MAX_VALUE));
        }

        private Fields executeVerifyTurn(LiveRunner runner) throws IOException, RunnerException {
            return runner.take(job.turn(0, 0).as(Turn.Extra.VERIFY), timeout, Long.MAX_VALUE);
        }

        private Optional<String> findFault(Fields reply) throws RunnerException {
            return Checker.fault(expected, job.concurrency(), VerifyReply.of(reply));
        }
    }
}
