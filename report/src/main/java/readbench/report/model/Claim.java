package readbench.report.model;

import org.jspecify.annotations.Nullable;

/**
 * A ratio that an article published, to be set beside the measured {@code over ÷ under}.
 *
 * @param publishedHigh the top of the range, where the article gives one
 */
public record Claim(
        String suite,
        String text,
        String source,
        Metric metric,
        double published,
        @Nullable Double publishedHigh,
        Side over,
        Side under) {

    /** Names one case. */
    public record Side(String workload, String runtime, String style, Concurrency concurrency) {}
}
