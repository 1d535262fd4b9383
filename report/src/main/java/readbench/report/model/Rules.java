package readbench.report.model;

import org.jspecify.annotations.Nullable;

/**
 * How cases are judged. Fractions, not percentages.
 *
 * @param baseline the runtime, or else the style, that the others are compared with, case by case
 * @param margin an interval wholly within this of 1 is {@code same}
 * @param failIfSlower the gate's threshold, when there is a gate
 */
public record Rules(
        @Nullable String baseline, double margin, @Nullable Double failIfSlower, boolean failIfInconclusive) {}
