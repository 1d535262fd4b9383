package readbench.core.plan;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import readbench.core.Placeholders;
import readbench.core.UsageException;
import readbench.core.protocol.StyleSupport;
import readbench.core.protocol.Turn;
import readbench.core.runtime.Code;
import readbench.core.runtime.RuntimeSpec;
import readbench.core.settings.Options;
import readbench.core.settings.Settings;
import readbench.core.settings.Spelling;
import readbench.core.settings.ValueLists;
import readbench.report.model.Case;
import readbench.report.model.Concurrency;
import readbench.report.model.Metric;
import readbench.report.model.Place;
import readbench.report.model.Status;

/** Crosses workloads with what each runner offers. The result is the report's rows, before any has run. */
public final class Cases {
    private static final int MOST_CASES = 10_000;

    private Cases() {}

    public static List<Case> of(
            List<WorkloadPlan> workloads, Map<String, Availability> runtimes, Map<Place, Capacity> capacities) {
        List<Case> cases = new ArrayList<>();
        for (WorkloadPlan workload : workloads) {
            refuseUnknownStyles(workload, runtimes);
            int before = cases.size();
            for (String name : workload.experiment().runtimes().stream()
                    .map(RuntimeSpec::name)
                    .distinct()
                    .toList()) {
                switch (Objects.requireNonNull(runtimes.get(name))) {
                    case Availability.Missing(Place place, String reason) ->
                        cases.add(row(workload, name, "any", Concurrency.AUTO, place, Status.SKIPPED, reason));
                    case Availability.Ready ready ->
                        offers(workload, ready)
                                .forEach(offer -> cases.addAll(rows(
                                        workload,
                                        name,
                                        ready,
                                        offer,
                                        Objects.requireNonNull(capacities.get(ready.place())))));
                }
            }
            if (cases.size() == before) {
                throw new UsageException("no chosen runtime has a style for " + workload.name()
                        + " at this concurrency; see compare list");
            }
            if (cases.size() > MOST_CASES) {
                throw new UsageException(
                        "this makes more than " + MOST_CASES + " cases; choose fewer styles, runtimes or values");
            }
        }
        return cases;
    }

    /** The user's code, and then the runner's own styles that are wanted. */
    private static Stream<StyleSupport> offers(WorkloadPlan workload, Availability.Ready ready) {
        Settings settings = workload.experiment().settings();
        List<Code> code = workload.experiment().code();
        // A style that cannot do the work is a row only for a user who asked for it by name.
        Stream<StyleSupport> own = ready.description().offers().stream()
                .filter(offer -> settings.has(Options.STYLE)
                        ? settings.all(Options.STYLE).contains(offer.style().name())
                        : offer.byDefault() && code.size() <= 1)
                .filter(offer -> offer.lacks(workload.work()).isEmpty() || settings.fromUser(Options.STYLE));
        return Stream.concat(
                code.stream().flatMap(each -> Stream.ofNullable(ready.code().get(each))), own);
    }

    private static List<Case> rows(
            WorkloadPlan workload, String runtime, Availability.Ready ready, StyleSupport offer, Capacity capacity) {
        Settings settings = workload.experiment().settings();
        String style = offer.style().name();
        List<String> lacking = offer.lacks(workload.work());
        String unavailableReason = offer.findUnavailableReason(workload.work());

        Long most = ready.description().maxFileBytes();
        boolean tooLarge = most != null && workload.largest() > most && Capacity.holdsContents(workload, offer);
        boolean unwatched =
                workload.metric() == Metric.STALL && !ready.description().takes(Turn.Extra.STALL);
        boolean ownWalk = offer.style().code() != null && workload.work().op().listsTree();
        return limits(
                        ownWalk ? StyleSupport.Concurrencies.AUTO : offer.limits(),
                        ValueLists.concurrencies(settings, capacity.cores()),
                        workload.count())
                .stream()
                .map(limit -> {
                    String skip = unavailableReason != null
                            ? unavailableReason
                            : !lacking.isEmpty()
                                    ? (offer.style().code() == null
                                                    ? "this style"
                                                    : "code with "
                                                            + offer.style().api()) + " does not do "
                                            + String.join(" or ", lacking)
                                    : unwatched
                                            ? "it has no event loop to stall"
                                            : capacity.skipReason(workload, offer, limit)
                                                    .orElse(null);
                    if (skip == null && tooLarge) {
                        return row(
                                workload,
                                runtime,
                                style,
                                limit,
                                ready.place(),
                                Status.FAILED,
                                "a file of " + workload.largest() + " bytes is over this API's limit of " + most);
                    }
                    return row(
                            workload,
                            runtime,
                            style,
                            limit,
                            ready.place(),
                            skip == null ? Status.OK : Status.SKIPPED,
                            skip);
                })
                .toList();
    }

    /** Limits above the file count merge into {@code all}, or into the count for a style that has no {@code all}. */
    public static List<Concurrency> limits(StyleSupport.Concurrencies kind, List<Concurrency> asked, int count) {
        Stream<Concurrency> limits = switch (kind) {
            case ONE -> Stream.of(Concurrency.ONE);
            case AUTO -> Stream.of(Concurrency.AUTO);
            case LIMITED ->
                asked.stream()
                        .filter(Concurrency::numeric)
                        .map(limit -> new Concurrency(Math.min(limit.limit(), count)));
            case ANY -> asked.stream().map(limit -> limit.limit() > count ? Concurrency.ALL : limit);
        };
        return limits.distinct().sorted().toList();
    }

    private static void refuseUnknownStyles(WorkloadPlan workload, Map<String, Availability> runtimes) {
        Settings settings = workload.experiment().settings();
        Set<String> known = new LinkedHashSet<>();
        for (Availability runtime : runtimes.values()) {
            if (!(runtime instanceof Availability.Ready ready)) {
                return; // The style may belong to this missing runtime.
            }
            ready.description()
                    .offers()
                    .forEach(offer -> known.add(offer.style().name()));
            ready.code()
                    .values()
                    .forEach(offer -> known.add(Spelling.normal(offer.style().name())));
        }
        for (String style : settings.all(Options.STYLE)) {
            if (settings.fromUser(Options.STYLE) && !known.contains(style)) {
                throw new UsageException(settings.origin(Options.STYLE) + " " + style
                        + ": no chosen runtime has this style; " + Spelling.advice(style, known));
            }
        }
    }

    private static Case row(
            WorkloadPlan workload,
            String runtime,
            String style,
            Concurrency limit,
            Place place,
            Status status,
            @Nullable String reason) {
        return new Case(
                workload.name(),
                runtime,
                style,
                limit,
                place,
                status,
                reason == null ? null : Placeholders.hidePaths(reason),
                false,
                List.of(),
                null);
    }
}
