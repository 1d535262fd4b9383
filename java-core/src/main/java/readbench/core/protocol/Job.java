package readbench.core.protocol;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import readbench.report.model.Concurrency;
import readbench.report.model.Work;

/**
 * One case, as a runner is told it.
 *
 * @param count the number of files, or of repeats for a control
 * @param keys the size of the collection that {@code truthiness} tests
 * @param failing the indexes that fail on purpose
 */
public record Job(
        String style,
        Concurrency concurrency,
        Work work,
        Locations locations,
        int count,
        long keys,
        List<Integer> failing) {

    /** The job's files, as the runner sees them. */
    public record Locations(String root, String paths, String copies) {
        public static final Locations NONE = new Locations("", "", "");
    }

    /** @param verify whether to end with the untimed passes */
    public Fields firstPass(boolean verify) {
        return fields("run", verify);
    }

    /** A first pass, and a verifying one that lists its results. */
    public Fields itemized() {
        return firstPass(true).with(Map.of("itemize", "true", "stall", "false"));
    }

    /** The launcher adds where the commands come from. */
    public Fields turns() {
        return fields("turns", false);
    }

    public Turn turn(long leadNs, long leastNs) {
        return new Turn(leadNs, leastNs, 1, limit(), style, null);
    }

    public Turn turnOf(long leadNs, long passes) {
        return new Turn(leadNs, 0, passes, limit(), style, null);
    }

    private int limit() {
        return Math.min(concurrency.limit(), count);
    }

    private Fields fields(String task, boolean verify) {
        Map<String, Object> job = new LinkedHashMap<>();
        job.put("task", task);
        job.put("style", style);
        job.put("op", work.op().word());
        job.put("concurrency", limit());
        job.put("paths", locations.paths());
        job.put("count", count);
        job.put("walk", work.walk());
        job.put("root", locations.root());
        job.put("keep", work.keep());
        job.put("latency_ms", work.latencyMs());
        job.put("work", work.computeRounds());
        job.put("fail", failing.stream().map(String::valueOf).collect(Collectors.joining(",")));
        job.put("bail", work.bail());
        job.put("copies", locations.copies());
        job.put("fsync", work.fsync());
        job.put("keys", keys);

        job.put("verify", verify);
        job.put("stall", verify);
        job.put("itemize", false);
        job.put("reading_op", work.onlyReading().orElse(work).op().word());
        Map<String, String> text = new LinkedHashMap<>();
        job.forEach((key, value) -> text.put(key, value.toString()));
        return new Fields(text);
    }
}
