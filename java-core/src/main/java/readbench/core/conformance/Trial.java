package readbench.core.conformance;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import readbench.core.protocol.StyleSupport;
import readbench.report.model.Cache;
import readbench.report.model.Concurrency;
import readbench.report.model.Operation;
import readbench.report.model.Work;

/**
 * One launch of a runner. Each tries several things, since a runtime may take a second to start.
 *
 * @param options the protocol's words for what it adds to the operation
 */
record Trial(String style, Operation op, Concurrency concurrency, List<String> options) {
    private static final List<String> OPTIONAL = List.of("walk", "keep", "latency", "work", "failures");

    /** All that a style's {@code supports} may hold. */
    static final List<String> WORDS = Stream.of(
                    Stream.of(Operation.values()).map(Operation::word),
                    OPTIONAL.stream(),
                    Stream.of(StyleSupport.BUFFERED_FSYNC))
            .flatMap(words -> words)
            .toList();

    static final String STEADY = "turns";
    static final String MISSING = "a missing file";

    /** The trials for a style, which cover every operation and option that it supports at least once. */
    static List<Trial> of(StyleSupport offer) {
        Concurrency few = new Concurrency(3);
        List<Trial> trials = new ArrayList<>();
        for (Trial wish : List.of(
                new Trial("", Operation.READ, few, List.of(STEADY)),
                new Trial(
                        "", Operation.TEXT, new Concurrency(4), List.of("walk", "keep", "latency", "work", "failures")),
                new Trial("", Operation.JSON, Concurrency.ONE, List.of("failures", "bail")),
                new Trial("", Operation.COPY, Concurrency.ALL, List.of("fsync", "failures")),
                new Trial("", Operation.READ, few, List.of(MISSING)),
                new Trial("", Operation.EMPTY_PROMISES, Concurrency.ALL, List.of(STEADY)))) {
            wish.fittedTo(offer).filter(trial -> !trials.contains(trial)).ifPresent(trials::add);
        }
        for (Operation op : Operation.values()) {
            if (offer.supports().contains(op.word()) && trials.stream().noneMatch(trial -> trial.op() == op)) {
                new Trial("", op, few, List.of(STEADY)).fittedTo(offer).ifPresent(trials::add);
            }
        }
        return trials;
    }

    /**
     * This trial for a style. If the style lacks the operation, another that reads files is used, so that the options
     * are still tried.
     */
    private Optional<Trial> fittedTo(StyleSupport offer) {
        Stream<Operation> standIns = op.usesFiles()
                ? Stream.of(Operation.READ, Operation.TEXT, Operation.JSON, Operation.COPY)
                : Stream.empty();
        Concurrency taken = switch (offer.limits()) {
            case ONE -> Concurrency.ONE;
            case AUTO -> Concurrency.AUTO;
            case LIMITED -> concurrency.numeric() ? concurrency : new Concurrency(8);
            case ANY -> concurrency;
        };
        return Stream.concat(Stream.of(op), standIns)
                .filter(candidate -> offer.supports().contains(candidate.word()))
                .findFirst()
                .map(chosen -> new Trial(
                        offer.style().name(),
                        chosen,
                        taken,
                        options.stream()
                                .filter(option -> fits(option, chosen, offer))
                                .toList()));
    }

    private static boolean fits(String option, Operation op, StyleSupport offer) {
        return switch (option) {
            case "bail" -> offer.supports().contains("failures");
            case "fsync" -> op == Operation.COPY;
            case STEADY -> op != Operation.COPY;
            default -> !OPTIONAL.contains(option) || offer.supports().contains(option);
        };
    }

    boolean has(String option) {
        return options.contains(option);
    }

    /** Whether several operations must be in flight at once. A style that picks its own width may pick one. */
    boolean overlaps() {
        return concurrency.limit() > 1;
    }

    Work work(long latencyMs) {
        return new Work(
                op,
                Cache.WARM,
                has("walk"),
                has("keep"),
                has("latency") ? latencyMs : 0,
                has("work") ? 100 : 0,
                has("failures") ? 0.15 : 0,
                has("bail"),
                has("fsync"),
                false,
                null);
    }

    String name() {
        return style + ": " + op.word() + " at concurrency " + concurrency
                + (options.isEmpty() ? "" : ", with " + String.join(", ", options));
    }
}
