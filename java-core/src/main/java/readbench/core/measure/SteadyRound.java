package readbench.core.measure;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import readbench.core.launch.LiveRunner;
import readbench.core.protocol.Failure;
import readbench.core.protocol.Fields;
import readbench.core.protocol.RunnerException;
import readbench.core.protocol.Turn;
import readbench.core.protocol.TurnReply;
import readbench.core.protocol.VerifyReply;
import readbench.core.store.RunOutcome;
import readbench.report.text.Figures;

/**
 * One workload's turns in one round. Processes are started and warmed up for as long as they fit in memory; that group
 * takes its timed turns; and the next group starts. The first case stays alive through all groups, and links them.
 */
final class SteadyRound {
    private static final int MOST_PROCESSES = 64;

    private final Environment environment;
    private final Budget limits;
    private final RandomGenerator random;
    private final Set<Integer> unsuspendedCases;
    private final Listener listener;
    private final Deque<ProcessPlan> waiting = new ArrayDeque<>();
    private final List<LiveProcess> live = new ArrayList<>();
    /** The most that a warm process of each runtime has held. */
    private final Map<String, Long> seenBytes = new HashMap<>();

    /**
     * @param timeout on the time that one case runs, not counting its waits
     * @param ceilingBytes on all live processes together
     * @param groupBytes beyond which no further process is started
     */
    record Budget(Duration timeout, long ceilingBytes, long groupBytes) {}

    interface Listener {
        void working(String step);

        int newGroup();

        void finished(List<RunOutcome> outcomes, long residentBytes) throws IOException;

        void reportRetry(int index, Failure failure) throws IOException;

        void failed(int index, Failure failure) throws IOException;
    }

    private record LiveProcess(ProcessPlan plan, LiveRunner runner, PauseTracker pauses) {}

    private record TimedReply(Fields fields, long elapsedNs) {}

    private record TimedCase(LiveProcess process, LiveCase of, double plannedNs, BitSet cycles) {}

    /** @param unsuspendedCases the indexes of the cases that must run alone and never be suspended; this round adds to it */
    SteadyRound(
            Environment environment,
            Budget limits,
            RandomGenerator random,
            Set<Integer> unsuspendedCases,
            Listener listener) {
        this.environment = environment;
        this.limits = limits;
        this.random = random;
        this.unsuspendedCases = unsuspendedCases;
        this.listener = listener;
    }

    /** @param paired whether a baseline pairs the cases of different runtimes */
    void run(List<LiveCase> cases, boolean paired) throws IOException {
        waiting.addAll(ProcessPlan.of(cases.stream().filter(this::isSuspendable).toList(), paired));
        cases.stream()
                .filter(each -> !isSuspendable(each))
                .forEach(each -> waiting.add(new ProcessPlan(List.of(each), true)));
        try {
            while (!waiting.isEmpty()) {
                if (!fits(waiting.getFirst())) {
                    finish(List.copyOf(live));
                }
                while (!waiting.isEmpty() && fits(waiting.getFirst())) {
                    start(waiting.removeFirst());
                }
                takeTimedTurns(paired);
                int kept = !waiting.isEmpty()
                                && !live.isEmpty()
                                && live.getFirst().plan().cases().size() == 1
                        ? 1
                        : 0;
                finish(List.copyOf(live.subList(kept, live.size())));
            }
        } finally {
            close(List.copyOf(live));
        }
    }

    private boolean fits(ProcessPlan next) {
        long expected = Math.max(
                seenBytes.getOrDefault(next.runtime().spec().name(), 0L),
                2
                        * next.cases().stream()
                                .mapToLong(LiveCase::firstPeakBytes)
                                .max()
                                .orElseThrow());
        return live.isEmpty()
                || (!next.alone()
                        && !live.getFirst().plan().alone()
                        && live.size() < MOST_PROCESSES
                        && residentBytes() + expected <= limits.groupBytes());
    }

    private void start(ProcessPlan plan) throws IOException {
        LiveCase current = plan.cases().getFirst();
        listener.working("warming up "
                + (plan.cases().size() == 1
                        ? Progress.label(current.row())
                        : current.row().runtime()));
        try {
            LiveProcess process = new LiveProcess(
                    plan, plan.runtime().runner().open(current.job().turns()), new PauseTracker(environment));
            live.add(process);
            if (!isSuspendable(current)) {
                process.runner().disableSuspension();
            }
            WarmUp warmUp =
                    new WarmUp(plan.cases().size(), plan.runtime().description().warmupMinMs() * 1_000_000);
            for (List<Integer> due = warmUp.due(); !due.isEmpty(); due = warmUp.due()) {
                for (int position : due) {
                    current = plan.cases().get(position);
                    warmUp.add(
                            position,
                            take(process, current, current.job().turn(0, WarmUp.TURN_NS)),
                            process.runner().residentBytes());
                }
            }
            for (int position = 0; position < plan.cases().size(); position++) {
                plan.cases().get(position).warmedUp(warmUp.turns(position), warmUp.settled(position));
            }
            long warmBytes = process.runner().residentBytes();
            seenBytes.merge(plan.runtime().spec().name(), warmBytes, Math::max);
            // Not later: V8 takes a long wait for its turn as idleness, and gives memory back.
            if (plan.cases().size() == 1 && warmBytes > 0) {
                current.retained(warmBytes);
            }
        } catch (RunnerException e) {
            handleFailure(plan, current, e.failure());
        }
    }

    private void takeTimedTurns(boolean paired) throws IOException {
        List<LiveCase> cases = liveCases();
        if (cases.isEmpty()) {
            return;
        }
        listener.working("timing " + Figures.count(cases.size(), "case") + " in turns");
        TurnPlan plan = TurnPlan.of(
                cases.size(),
                cases.stream().anyMatch(each -> each.runtime().runner().hasCpuQuota()));
        Map<String, Double> best = cases.stream()
                .collect(Collectors.toMap(
                        each -> each.row().runtime(),
                        each -> each.lastWarmUpTurn().passNs(),
                        Math::min));
        List<Double> groupNs =
                cases.stream().map(each -> each.lastWarmUpTurn().passNs()).toList();
        List<TimedCase> timedCases = new ArrayList<>();
        double phase = random.nextDouble();
        for (LiveProcess process : live) {
            for (LiveCase each : process.plan().cases()) {
                double passNs = each.lastWarmUpTurn().passNs();
                double behind = paired
                        ? 1
                        : passNs / Objects.requireNonNull(best.get(each.row().runtime()));
                double plannedNs = TurnPlan.plannedPassNs(passNs, groupNs);
                timedCases.add(new TimedCase(process, each, plannedNs, plan.due(plannedNs, behind, phase)));
            }
        }
        GroupTurns turns = new GroupTurns();
        TurnReply latest = cases.getLast().lastWarmUpTurn();
        for (int cycle = 0; cycle < plan.cycles(); cycle++) {
            Collections.shuffle(timedCases, random);
            for (TimedCase timed : timedCases) {
                try {
                    if (timed.cycles().get(cycle) && live.contains(timed.process())) {
                        TurnReply warm = timed.of().lastWarmUpTurn();
                        environment.sleep(TurnPlan.pause(latest, warm));
                        Turn turn = plan.turn(timed.of().job(), timed.plannedNs(), latest, warm);
                        latest = take(timed.process(), timed.of(), turn);
                        turns.add(timed.of(), cycle, latest);
                    }
                } catch (RunnerException e) {
                    handleFailure(timed.process().plan(), timed.of(), e.failure());
                }
            }
        }
        turns.finish(listener.newGroup(), liveCases());
    }

    private TurnReply take(LiveProcess process, LiveCase timed, Turn asked) throws IOException, RunnerException {
        return timed.checked(asked, TurnReply.of(executeTurn(process, timed, asked)));
    }

    private Fields executeTurn(LiveProcess process, LiveCase timed, Turn asked) throws IOException, RunnerException {
        TimedReply reply =
                SuspensionRetry.runUninterrupted(environment, false, () -> attemptTurn(process, timed, asked));
        timed.spend(reply.elapsedNs());
        if (residentBytes() > limits.ceilingBytes()) {
            throw new RunnerException(Failure.overMemory(limits.ceilingBytes()));
        }
        if (timed.runningNs() > limits.timeout().toNanos()) {
            throw new RunnerException(Failure.timedOut(limits.timeout()));
        }
        return reply.fields();
    }

    private TimedReply attemptTurn(LiveProcess process, LiveCase timed, Turn asked)
            throws IOException, RunnerException {
        long othersBytes = residentBytes() - process.runner().residentBytes();
        Duration timeout = limits.timeout().minusNanos(timed.runningNs());
        process.pauses().recordTurnStart();
        long start = environment.nanoTime();
        Fields reply;
        try {
            reply = process.runner().take(asked, timeout, limits.ceilingBytes() - othersBytes);
            Optional<Failure> reported = Failure.reported(reply);
            if (reported.isPresent()) {
                throw new RunnerException(reported.get());
            }
        } catch (RunnerException e) {
            process.pauses().recordTurnEnd();
            throw mayBeCausedByPause(timed, e.failure(), timeout)
                    ? new RunnerException(process.pauses().attributeToPause(e.failure()))
                    : e;
        }
        long elapsedNs = environment.nanoTime() - start;
        process.pauses().recordTurnEnd();
        return new TimedReply(reply, elapsedNs);
    }

    /** @param turnTimeout what the earlier turns left of {@code --timeout} */
    private boolean mayBeCausedByPause(LiveCase timed, Failure failure, Duration turnTimeout) {
        return isSuspendable(timed)
                && FirstPassLauncher.runsExternalCode(timed.runtime())
                && switch (failure.cause()) {
                    case MEMORY, CONTAINER -> false;
                    // One turn that outlasts all the earlier ones together has hung; otherwise the case is too slow.
                    case TIME -> turnTimeout.toNanos() > timed.runningNs();
                    case WRONG_ANSWER, SIGNAL, EXIT, SUSPENSION, OTHER -> true;
                };
    }

    private boolean isSuspendable(LiveCase timed) {
        return !unsuspendedCases.contains(timed.index());
    }

    /** Ends a process that failed in a case's turn. The case fails only if no other case could have caused that. */
    private void handleFailure(ProcessPlan plan, LiveCase timed, Failure failure) throws IOException {
        close(live.stream().filter(process -> process.plan().equals(plan)).toList());
        List<LiveCase> others = plan.cases().stream()
                .filter(each -> each.index() != timed.index())
                .map(LiveCase::again)
                .toList();
        if (!others.isEmpty()) {
            waiting.addFirst(new ProcessPlan(others, false));
        }
        switch (failure.cause()) {
            case WRONG_ANSWER -> listener.failed(timed.index(), failure);
            case TIME -> listener.failed(timed.index(), Failure.timedOut(limits.timeout()));
            case SUSPENSION -> {
                listener.reportRetry(timed.index(), failure);
                unsuspendedCases.add(timed.index());
                waiting.addLast(new ProcessPlan(List.of(timed.again()), true));
            }
            case MEMORY, CONTAINER -> retryOrFail(timed, failure, !plan.alone(), true);
            case SIGNAL, EXIT, OTHER -> retryOrFail(timed, failure, !others.isEmpty(), false);
        }
    }

    private void retryOrFail(LiveCase timed, Failure failure, boolean retry, boolean alone) throws IOException {
        if (retry) {
            waiting.addLast(new ProcessPlan(List.of(timed.again()), alone));
        } else {
            listener.failed(timed.index(), failure);
        }
    }

    /**
     * Takes the untimed turns, which would disturb the timed ones if they came first. Verifying comes last for the same
     * reason: its code paths deoptimize the others.
     */
    private void takeExtraTurns(LiveProcess process) throws IOException {
        LiveCase current = process.plan().cases().getFirst();
        try {
            for (LiveCase each : process.plan().cases()) {
                current = each;
                for (Turn turn : each.extraTurns()) {
                    each.addExtra(turn, take(process, each, turn));
                }
            }
            for (LiveCase each : process.plan().cases()) {
                current = each;
                Optional<Turn> turn = each.createVerifyTurn();
                if (turn.isPresent()) {
                    each.verify(VerifyReply.of(executeTurn(process, each, turn.get())));
                }
            }
        } catch (RunnerException e) {
            handleFailure(process.plan(), current, e.failure());
        }
    }

    private void finish(List<LiveProcess> timed) throws IOException {
        for (LiveProcess process : timed) {
            takeExtraTurns(process);
        }
        List<LiveProcess> processes = timed.stream().filter(live::contains).toList();
        long residentBytes = residentBytes();
        close(processes);
        listener.finished(
                processes.stream()
                        .map(LiveProcess::plan)
                        .flatMap(plan -> plan.cases().stream()
                                .map(each -> each.outcome(plan.cases().size() > 1)))
                        .toList(),
                residentBytes);
    }

    private void close(List<LiveProcess> processes) throws IOException {
        live.removeAll(processes);
        for (LiveProcess process : processes) {
            process.runner().close();
        }
    }

    private List<LiveCase> liveCases() {
        return live.stream().flatMap(process -> process.plan().cases().stream()).toList();
    }

    private long residentBytes() {
        return live.stream()
                .mapToLong(process -> process.runner().residentBytes())
                .sum();
    }
}
