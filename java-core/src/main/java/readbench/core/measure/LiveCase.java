package readbench.core.measure;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import readbench.core.check.Checker;
import readbench.core.check.Expected;
import readbench.core.check.KernelTimeCheck;
import readbench.core.check.ReadCounterCheck;
import readbench.core.protocol.Failure;
import readbench.core.protocol.Job;
import readbench.core.protocol.RunnerException;
import readbench.core.protocol.Turn;
import readbench.core.protocol.TurnReply;
import readbench.core.protocol.VerifyReply;
import readbench.core.store.RunOutcome;
import readbench.report.model.Case;
import readbench.report.model.GroupTime;
import readbench.report.model.Metric;
import readbench.report.model.Run;
import readbench.report.model.Work;

/** One case during one round, from its first pass to its finished run. */
final class LiveCase {
    private static final long EXTRA_TURN_NS = 25_000_000;

    private final int index;
    private final Case row;
    private final PreparedWorkload workload;
    private final LaunchedRuntime runtime;
    private final FirstPass first;
    private final ReadCounterCheck counterCheck;
    private final Job job;

    private final List<TurnReply> timed = new ArrayList<>();
    private final List<GroupTime> groups = new ArrayList<>();
    private List<TurnReply> warmUp = List.of();
    private boolean settled;
    private boolean cached;
    private @Nullable Long stallNs;
    private @Nullable Long retainedBytes;
    private @Nullable Long readingNs;
    private long spentNs;
    private long earlierGroupsNs;

    LiveCase(
            int index,
            Case row,
            PreparedWorkload workload,
            LaunchedRuntime runtime,
            FirstPass first,
            ReadCounterCheck counterCheck) {
        this.index = index;
        this.row = row;
        this.workload = workload;
        this.runtime = runtime;
        this.first = first;
        this.counterCheck = counterCheck;
        this.job = workload.job(row, runtime);
        this.spentNs = first.run().processNs();
    }

    /** The same case with no turns yet, for another process. */
    LiveCase again() {
        return new LiveCase(index, row, workload, runtime, first, counterCheck);
    }

    int index() {
        return index;
    }

    Case row() {
        return row;
    }

    Job job() {
        return job;
    }

    LaunchedRuntime runtime() {
        return runtime;
    }

    void warmedUp(List<TurnReply> turns, boolean hasSettled) {
        warmUp = turns;
        settled = hasSettled;
    }

    TurnReply lastWarmUpTurn() {
        return warmUp.getLast();
    }

    long passBytes() {
        return workload.plan().bytes();
    }

    long firstPeakBytes() {
        return first.run().peakRssBytes();
    }

    /** The time that counts towards its timeout. It leaves out waits, and turns in earlier groups of the round. */
    long runningNs() {
        return spentNs - earlierGroupsNs;
    }

    void spend(long nanos) {
        spentNs += nanos;
    }

    /** Whether its process may take other cases' turns too. */
    boolean mayShare() {
        return runtime.description().sharesProcess() && !workload.plan().requiresMetric(Metric.RETAINED);
    }

    void retained(long bytes) {
        retainedBytes = bytes;
    }

    /** The untimed turns that it takes after the timed ones. */
    List<Turn> extraTurns() {
        // The stall watcher is compiled during its first passes, so short passes get an untimed lead.
        long lead = lastWarmUpTurn().passNs() < 2 * EXTRA_TURN_NS ? EXTRA_TURN_NS : 0;
        return Stream.of(
                        job.turn(lead, EXTRA_TURN_NS).as(Turn.Extra.STALL),
                        job.turn(EXTRA_TURN_NS, EXTRA_TURN_NS).as(Turn.Extra.READING))
                .filter(turn -> runtime.description().takes(Objects.requireNonNull(turn.extra())))
                .filter(turn -> turn.extra() == Turn.Extra.STALL || canOnlyRead())
                .toList();
    }

    void addExtra(Turn turn, TurnReply reply) {
        if (turn.extra() == Turn.Extra.STALL) {
            stallNs = reply.stallNs();
        } else {
            readingNs = (long) reply.passNs();
        }
    }

    /**
     * Whether it can take a turn that only reads. The user's code cannot, and a stream would have to hold what it
     * reads.
     */
    private boolean canOnlyRead() {
        Work work = job.work();
        return work.onlyReading()
                .filter(reading -> runtime.code() != null
                        ? reading.op() == work.op()
                        : runtime.description().offers().stream()
                                .anyMatch(offer -> offer.style().name().equals(row.style())
                                        && offer.lacks(reading).isEmpty()
                                        && !offer.streams().contains(work.op().word())))
                .isPresent();
    }

    TurnReply checked(Turn asked, TurnReply turn) throws RunnerException {
        Expected expected = asked.extra() == Turn.Extra.READING
                ? Objects.requireNonNull(workload.ofReading())
                : workload.expected();
        Optional<String> fault = Checker.fault(expected, row.concurrency(), turn);
        if (fault.isPresent()) {
            throw new RunnerException(Failure.wrongAnswer(fault.get()));
        }
        return turn;
    }

    /** Empty if the runner does not offer that turn. */
    Optional<Turn> createVerifyTurn() {
        return Optional.of(job.turn(0, 0).as(Turn.Extra.VERIFY))
                .filter(_ -> runtime.description().takes(Turn.Extra.VERIFY));
    }

    /** Checks the process's last pass in full, and the counters of its timed turns. */
    void verify(VerifyReply reply) throws RunnerException {
        Optional<String> fault = Checker.fault(workload.expected(), row.concurrency(), reply);
        if (fault.isPresent()) {
            throw new RunnerException(Failure.wrongAnswer("after its last timed pass, " + fault.get()));
        }
        cached = runtime.code() != null
                && (counterCheck.detectsCache(workload.expected(), timed)
                        || KernelTimeCheck.detectsCache(workload.expected(), timed));
        if (cached) {
            workload.requireCacheIsHarmlessToFirstPass();
        }
    }

    void addGroup(GroupTime time, Collection<TurnReply> turns) {
        groups.add(time);
        earlierGroupsNs = spentNs;
        timed.addAll(turns);
    }

    /** Its steady figures are totals over passes, so that a collection counts in whichever turn it fell. */
    RunOutcome outcome(boolean sharedProcess) {
        if (cached) {
            return first.withCached(row, true).outcome(index);
        }
        Run start = first.run();
        long passes = total(TurnReply::passes);
        boolean counted = timed.stream().allMatch(turn -> turn.cpu().switches() != null);
        Run run = new Run(
                start.round(),
                spentNs,
                start.startupNs(),
                start.firstNs(),
                total(TurnReply::ns) / passes,
                passes,
                settled,
                warmUp.stream().map(turn -> turn.ns() / turn.passes()).toList(),
                warmUp.stream().map(TurnReply::passes).toList(),
                total(turn -> turn.cpu().userNs()) / passes,
                total(turn -> turn.cpu().systemNs()) / passes,
                counted
                        ? Math.round((double) total(turn ->
                                        Objects.requireNonNull(turn.cpu().switches()))
                                / passes)
                        : null,
                start.idleRssBytes(),
                start.peakRssBytes(),
                start.files(),
                start.bytes(),
                sharedProcess,
                List.copyOf(groups),
                stallNs,
                retainedBytes,
                readingNs);
        return new RunOutcome(index, run, first.verification(), null, false);
    }

    private long total(ToLongFunction<TurnReply> figure) {
        return timed.stream().mapToLong(figure).sum();
    }
}
