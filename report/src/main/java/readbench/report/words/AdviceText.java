package readbench.report.words;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import readbench.report.analysis.Advice;
import readbench.report.analysis.BestChoice;
import readbench.report.analysis.Goal;
import readbench.report.analysis.Judgement;
import readbench.report.analysis.Recommendation;
import readbench.report.analysis.Row;
import readbench.report.analysis.Stalls;
import readbench.report.analysis.Standing;
import readbench.report.model.Operation;
import readbench.report.model.Results;
import readbench.report.model.Status;
import readbench.report.model.Style;
import readbench.report.model.Verdict;
import readbench.report.model.Workload;
import readbench.report.text.Figures;

/**
 * One recommendation in words.
 *
 * @param title follows the runtime's name
 * @param choice the style and its limit
 * @param api the call that it is built on; may be empty
 * @param row null when the goal was not measured
 * @param details what it gains, what it passes over and how sure that is
 */
public record AdviceText(
        String title, String choice, String api, @Nullable Row row, List<Sentence> details) {
    private static final String SERVER = "in a server";

    public static List<AdviceText> of(Advice advice, Workload workload, Results results) {
        List<AdviceText> all = new ArrayList<>(advice.recommendations().stream()
                .map(one -> of(one, workload, results))
                .toList());
        if (results.complete()
                && workload.work().quick()
                && !workload.work().withQuick(false).firstPassOnly()) {
            all.add(new AdviceText(
                    SERVER,
                    "Not measured",
                    "",
                    null,
                    List.of(new Sentence(
                            "That needs warm processes:",
                            Command.createFollowUp(results, workload).withSwitch("--quick", false)))));
        }
        return all;
    }

    private static AdviceText of(Recommendation one, Workload workload, Results results) {
        Row row = one.choice().row();
        List<Sentence> details = new ArrayList<>();
        details.add(new Sentence(Stream.of(figure(one), gain(one), risk(one), passedOver(one), tuned(one))
                        .filter(part -> !part.isEmpty())
                        .collect(joining(" "))
                + WorkloadSentence.formatLatencyCaveat(workload.work())));
        sureness(one, results).ifPresent(details::add);
        String title = switch (one.goal()) {
            case TOOL -> "in a command-line tool";
            case SERVER -> SERVER;
            case OWN_METRIC -> "for the least " + Words.noun(one.metric());
        };
        // A style's api names its call for reading bytes, so it is shown only for that operation.
        String api = row.style()
                .filter(_ -> workload.work().op() == Operation.READ)
                .map(Style::api)
                .orElse("");
        return new AdviceText(title, row.method(), api, row, details);
    }

    private static String figure(Recommendation one) {
        String figure = Figures.value(one.metric(), one.choice().value());
        OptionalDouble stall = Stalls.of(one.choice().row());
        return switch (one.goal()) {
            case TOOL -> figure + ", start-up included.";
            case SERVER ->
                figure + " a pass"
                        + (stall.isEmpty()
                                ? "."
                                : "; its longest stall of the event loop is about " + Figures.time(stall.getAsDouble())
                                        + ".");
            case OWN_METRIC -> figure + ".";
        };
    }

    private static String gain(Recommendation one) {
        Row usual = one.usual();
        if (usual == null
                || (one.passedOver() != null
                        && one.passedOver().judged().subject().row().index() == usual.index())) {
            return "";
        }
        if (usual.of().status() == Status.FAILED) {
            return "The usual " + usual.method() + " failed here: " + usual.cause() + ".";
        }
        String name = "the usual " + usual.method();
        return one.choices()
                .of(usual)
                .map(judged -> switch (judged.standing()) {
                    case SLOWER ->
                        "It " + Words.advantageOver(one.metric(), judged.ratio().value()) + name + ".";
                    case SAME -> "It gains nothing over " + name + ".";
                    case UNDECIDED ->
                        judged.ratio().value() > 1
                                ? "It "
                                        + Words.advantageOver(
                                                one.metric(), judged.ratio().value()) + name
                                        + " in these runs, which is not proved."
                                : "";
                    default -> "";
                })
                .orElse(usual.index() == one.choice().row().index() ? "This is the usual way." : "");
    }

    private static String risk(Recommendation one) {
        return one.risk() == null
                ? ""
                : "It " + risk(one.risk(), one.choice().row())
                        + ", and each other case that was measured has a risk too.";
    }

    private static String risk(Recommendation.Risk risk, Row row) {
        return switch (risk) {
            case DESCRIPTORS -> "can run out of file descriptors";
            case BLOCKS ->
                "blocks the event loop for " + Figures.time(Stalls.of(row).orElse(0)) + ", most of its pass";
        };
    }

    private static String passedOver(Recommendation one) {
        Recommendation.PassedOver passed = one.passedOver();
        if (passed == null) {
            return "";
        }
        Judgement judged = passed.judged();
        return "Not " + judged.subject().row().method() + ": it "
                + (judged.verdict() == Verdict.FASTER
                        ? Words.advantage(one.metric(), 1 / judged.ratio().value())
                        : "may be ahead")
                + ", but " + risk(passed.risk(), judged.subject().row()) + ".";
    }

    private static String tuned(Recommendation one) {
        return one.goal() == Goal.SERVER && Stalls.of(one.choice().row()).isPresent()
                ? ""
                : one.tuned()
                        .map(judged -> "Tuned code "
                                + Words.advantage(
                                        one.metric(), 1 / judged.ratio().value()) + ".")
                        .orElse("");
    }

    private static Optional<Sentence> sureness(Recommendation one, Results results) {
        BestChoice choices = one.choices();
        if (!one.choice().settled()) {
            return Optional.of(new Sentence("No verdict: it was still warming up."));
        }
        List<Judgement> open = Stream.of(Standing.UNDECIDED, Standing.ONE_RUN)
                .flatMap(standing -> choices.rivals(standing).stream())
                .toList();
        if (!open.isEmpty()) {
            return Optional.of(
                    MoreRuns.toDecide(results, one.metric(), open).after("Undecided against " + methods(open) + ". "));
        }
        List<Judgement> unsettled = choices.rivals(Standing.UNSETTLED);
        if (!unsettled.isEmpty()) {
            return Optional.of(new Sentence("Not judged against " + methods(unsettled) + ", still warming up."));
        }
        List<Judgement> same = choices.rivals(Standing.SAME);
        if (!same.isEmpty()) {
            return Optional.of(new Sentence(
                    "As good, within " + Figures.percent(results.rules().margin()) + ": " + methods(same) + "."));
        }
        return choices.rivals(Standing.SLOWER).stream()
                .findFirst()
                .map(next ->
                        new Sentence("A clear lead: the next " + (skipsARisk(one, next) ? "safe " : "") + "choice, "
                                + next.subject().row().method() + ", takes "
                                + Figures.ratio(next.ratio().value()) + " as "
                                + (one.metric().inBytes() ? "much." : "long.")));
    }

    /** Whether a case that a risk rules out lies between the choice and the next one. */
    private static boolean skipsARisk(Recommendation one, Judgement next) {
        return one.choices().judgements().stream()
                .filter(judged ->
                        !judged.pair().rival() && !judged.subject().row().tuned())
                .mapToDouble(judged -> judged.ratio().value())
                .anyMatch(ratio -> ratio >= 1 && ratio < next.ratio().value());
    }

    private static String methods(List<Judgement> judged) {
        return Words.some(
                judged.stream().map(one -> one.subject().row().method()).toList());
    }
}
