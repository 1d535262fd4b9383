package readbench.core.protocol;

import java.util.List;
import java.util.stream.Gatherers;

/**
 * The results that the user's code gave in a verifying pass.
 *
 * @param late how many more results came after the pass had ended
 */
public record PerFileResults(List<Result> results, long late) {
    public record Result(long index, long measure, int checksum) {}

    public static PerFileResults of(Fields fields) throws RunnerException {
        return RunnerException.parse(
                fields,
                reply -> new PerFileResults(
                        reply.numbers("verify_results").stream()
                                .gather(Gatherers.windowFixed(3))
                                .map(three -> new Result(
                                        three.getFirst(),
                                        three.get(1),
                                        three.getLast().intValue()))
                                .toList(),
                        reply.number("verify_late")));
    }
}
