package readbench.core.measure;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import readbench.core.check.ReadCounterCheck;
import readbench.core.plan.Capacity;
import readbench.core.protocol.Failure;
import readbench.core.protocol.RunnerException;
import readbench.core.settings.Options;
import readbench.core.settings.Request;
import readbench.core.store.RunOutcome;
import readbench.report.model.Case;

/** Runs the rounds that the {@link Schedule} gives: for each workload, its first passes and then its turns. */
final class Rounds {
    private static final Duration SIGNAL_GRACE = Duration.ofMillis(100);
    private static final Duration PUBLISH_EVERY = Duration.ofSeconds(5);

    private final Environment environment;
    private final Request request;
    private final Recorder recorder;
    private final Runtimes runtimes;
    private final Map<String, PreparedWorkload> prepared;
    private final CachePreparer cache;
    private final FirstPassLauncher firstPassLauncher;
    private final CacheProbe probe;
    private final Capacity capacity;
    private final Duration timeout;
    private final Progress progress;
    private final Cancellation stop;
    private final Set<Integer> unsuspendedCases = new HashSet<>();
    private long publishedNs;

    Rounds(
            Environment environment,
            Request request,
            Recorder recorder,
            Runtimes runtimes,
            Map<String, PreparedWorkload> prepared,
            Capacity capacity,
            Path scratch,
            Progress progress,
            Cancellation stop) {
        this.environment = environment;
        this.request = request;
        this.recorder = recorder;
        this.runtimes = runtimes;
        this.prepared = prepared;
        this.cache = new CachePreparer(prepared.values(), capacity);
        this.capacity = capacity;
        this.timeout = request.settings().get(Options.TIMEOUT);
        this.probe = new CacheProbe(scratch, timeout);
        this.firstPassLauncher = new FirstPassLauncher(environment, cache, timeout);
        this.progress = progress;
        this.stop = stop;
        this.publishedNs = environment.nanoTime() - PUBLISH_EVERY.toNanos();
    }

    /** @param started when the command began, by the environment's clock */
    void run(long started) throws IOException {
        Schedule schedule = Schedule.of(request.settings());
        while (true) {
            Optional<Duration> timeLeft = request.settings()
                    .find(Options.MAX_TIME)
                    .map(time -> time.minusNanos(environment.nanoTime() - started));
            Optional<Schedule.Round> round = schedule.next(recorder.results(), timeLeft);
            if (round.isEmpty()) {
                return;
            }
            play(round.get());
            if (round.get().number() <= schedule.runs()) {
                recorder.publish();
            }
        }
    }

    private void play(Schedule.Round round) throws IOException {
        SplittableRandom random = new SplittableRandom(request.seed() * 1_000_003 + round.number());
        List<Integer> order = new ArrayList<>(round.cases());
        Collections.shuffle(order, random);
        Map<String, List<Integer>> byWorkload = order.stream()
                .collect(
                        Collectors.groupingBy(index -> row(index).workload(), LinkedHashMap::new, Collectors.toList()));
        progress.startRound(round);
        for (Map.Entry<String, List<Integer>> cases : byWorkload.entrySet()) {
            PreparedWorkload workload = Objects.requireNonNull(prepared.get(cases.getKey()));
            List<LiveCase> passed = new ArrayList<>();
            for (int index : cases.getValue()) {
                firstPass(index, round, workload).ifPresent(passed::add);
            }
            if (round.number() == 1) {
                publishIfDue();
            }
            passed.sort(Comparator.comparingInt(LiveCase::index));
            SteadyRound.Budget limits = new SteadyRound.Budget(
                    timeout,
                    capacity.ceilingBytes(),
                    capacity.groupBytes(workload.plan().storedBytes()));
            new SteadyRound(environment, limits, random, unsuspendedCases, new Steady(workload))
                    .run(passed, request.settings().has(Options.BASELINE));
            publishIfDue();
        }
    }

    /** Returns the case if it goes on to take turns. */
    private Optional<LiveCase> firstPass(int index, Schedule.Round round, PreparedWorkload workload)
            throws IOException {
        Case row = row(index);
        LaunchedRuntime runtime = runtimes.of(row);
        progress.show(recorder.cases(), Progress.label(row));
        FirstPass first;
        ReadCounterCheck counterCheck = ReadCounterCheck.DISABLED;
        try {
            first = firstPassLauncher.measureFirstPass(
                    index, row, round.number(), workload, runtime, runtimes.get(row.runtime()));
            if (runtime.code() != null && !row.cached()) {
                CacheProbe.ProbeResult result = probe.probe(row, workload, runtime);
                if (result.cached()) {
                    workload.requireCacheIsHarmlessToFirstPass();
                }
                first = workload.plan().work().firstPassOnly() ? first : first.withCached(row, result.cached());
                counterCheck = result.counterCheck();
            }
        } catch (RunnerException e) {
            fail(index, workload, e.failure());
            return Optional.empty();
        }
        cache.ran(first.run().peakRssBytes());
        requireCodeUnchanged(index);
        if (workload.plan().work().firstPassOnly()
                || !round.casesWithTurns().contains(index)
                || first.outcome(index).addTo(row).cached()) {
            workload.requireUnchanged();
            recorder.add(first.outcome(index));
            return Optional.empty();
        }
        if (row.runs().isEmpty()) {
            workload.requireUnchanged();
            recorder.preview(first.outcome(index));
        }
        return Optional.of(new LiveCase(index, row, workload, runtime, first, counterCheck));
    }

    private void requireCodeUnchanged(int index) throws IOException {
        LoadedCode code = runtimes.of(row(index)).code();
        if (code != null) {
            code.requireUnchanged();
        }
    }

    private void fail(int index, PreparedWorkload workload, Failure reported) throws IOException {
        requireCodeUnchanged(index);
        Failure failure = runtimes.of(row(index)).code() == null ? reported : LoadedCode.explain(reported);
        requireNotStopped(workload, failure);
        if (failure.cause() == Failure.Cause.MEMORY || failure.cause() == Failure.Cause.SIGNAL) {
            cache.ran(Long.MAX_VALUE / 2);
        }
        progress.failed(row(index), failure);
        recorder.add(RunOutcome.failed(
                index, Console.oneLine(failure.summary()), failure.cause() == Failure.Cause.WRONG_ANSWER));
    }

    /** A runner is not blamed for an interruption, or for a change in the user's files. */
    private void requireNotStopped(PreparedWorkload workload, Failure failure) throws IOException {
        if (failure.cause() == Failure.Cause.SIGNAL) {
            // A signal to the whole terminal can reach a runner a moment before it reaches us.
            environment.sleep(SIGNAL_GRACE);
        }
        if (stop.requested()) {
            throw new InterruptedIOException();
        }
        workload.requireUnchanged();
    }

    private void publishIfDue() throws IOException {
        if (environment.nanoTime() - publishedNs >= PUBLISH_EVERY.toNanos()) {
            recorder.publish();
            publishedNs = environment.nanoTime();
        }
    }

    private Case row(int index) {
        return recorder.cases().get(index);
    }

    /** Records what one workload's turns give. */
    private final class Steady implements SteadyRound.Listener {
        private final PreparedWorkload workload;

        Steady(PreparedWorkload workload) {
            this.workload = workload;
        }

        @Override
        public void working(String step) {
            progress.show(recorder.cases(), step);
        }

        @Override
        public int newGroup() {
            return recorder.newGroup();
        }

        @Override
        public void finished(List<RunOutcome> outcomes, long residentBytes) throws IOException {
            workload.requireUnchanged();
            cache.ran(residentBytes);
            for (RunOutcome outcome : outcomes) {
                requireCodeUnchanged(outcome.index());
                recorder.add(outcome);
            }
        }

        @Override
        public void reportRetry(int index, Failure failure) throws IOException {
            requireNotStopped(workload, failure);
            progress.reportRetry(row(index), failure);
        }

        @Override
        public void failed(int index, Failure failure) throws IOException {
            fail(index, workload, failure);
        }
    }
}
