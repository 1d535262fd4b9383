package readbench.report.analysis;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import readbench.report.model.Workload;

/**
 * Workloads that differ only in the number of files or in their size, as one curve for each case.
 *
 * @param first the workload with the least x
 * @param leaders across all runtimes
 * @param leadersByRuntime within each runtime that has a choice
 */
public record Series(
        Axis axis,
        Workload first,
        List<Curve> curves,
        List<Stretch> leaders,
        Map<String, List<Stretch>> leadersByRuntime) {

    public enum Axis {
        FILES,
        SIZE
    }

    /**
     * @param points by rising x
     * @param knee the first point whose cost per file, or per byte, is within 10% of the curve's least; null when that
     *     is the last point, so that the curve has not been seen to flatten
     */
    public record Curve(
            String runtime,
            String style,
            String label,
            boolean tuned,
            List<SeriesPoint> points,
            @Nullable SeriesPoint knee) {}

    /** @param x the number of files, or their size in bytes */
    public record SeriesPoint(long x, Entry entry) {}

    /**
     * Neighbouring workloads in which no everyday case was shown to beat this one. The next stretch starts where one
     * was.
     *
     * @param clear whether it was shown to beat all the others in each
     */
    public record Stretch(long from, long to, Row leader, boolean clear) {}
}
