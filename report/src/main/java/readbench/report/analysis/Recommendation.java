package readbench.report.analysis;

import java.util.Comparator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import readbench.report.model.Metric;
import readbench.report.model.Verdict;

/**
 * Which of a runtime's everyday cases to use.
 *
 * @param choices whose best is the choice. Tuned cases and those with a risk are judged in it, and cannot win
 * @param risk of the choice itself, which has one only when every case does
 * @param usual what most people write, if that was run
 * @param passedOver the case with the least figure, if a risk rules it out
 */
public record Recommendation(
        Goal goal,
        Metric metric,
        BestChoice choices,
        @Nullable Risk risk,
        @Nullable Row usual,
        @Nullable PassedOver passedOver) {
    public enum Risk {
        DESCRIPTORS,
        BLOCKS
    }

    public record PassedOver(Judgement judged, Risk risk) {}

    public Entry choice() {
        return choices.best();
    }

    /** The tuned case that was shown to beat the choice by most. */
    public Optional<Judgement> tuned() {
        return choices.judgements().stream()
                .filter(judged -> judged.subject().row().tuned() && judged.verdict() == Verdict.FASTER)
                .min(Comparator.comparingDouble(judged -> judged.ratio().value()));
    }
}
