package readbench.report.model;

import com.fasterxml.jackson.annotation.JsonProperty;
import org.jspecify.annotations.Nullable;

/**
 * One case against another, by their indexes in {@link Results#cases}. With too few runs there is a ratio only.
 *
 * @param ratio case ÷ baseline
 * @param saving baseline − case, in the metric's unit
 */
public record Comparison(
        @JsonProperty("case") int subject,
        int baseline,
        Metric metric,
        double ratio,
        @Nullable Double low,
        @Nullable Double high,
        @Nullable Verdict verdict,
        double saving) {}
