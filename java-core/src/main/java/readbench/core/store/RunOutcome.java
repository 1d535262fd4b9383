package readbench.core.store;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import readbench.report.model.Case;
import readbench.report.model.Run;
import readbench.report.model.Status;
import readbench.report.model.Verification;

/**
 * What one run added to its case: figures, or a failure.
 *
 * @param index the case's place in the plan
 * @param wrong whether the failure is a wrong answer
 */
public record RunOutcome(
        int index,
        @Nullable Run run,
        @Nullable Verification verification,
        @Nullable String failure,
        boolean wrong) {

    public static RunOutcome failed(int index, String reason, boolean wrong) {
        return new RunOutcome(index, null, null, reason, wrong);
    }

    public Case addTo(Case row) {
        List<Run> runs =
                Stream.concat(row.runs().stream(), Stream.ofNullable(run)).toList();
        return new Case(
                row.workload(),
                row.runtime(),
                row.style(),
                row.concurrency(),
                row.where(),
                failure == null ? Status.OK : Status.FAILED,
                failure,
                wrong,
                runs,
                verification != null ? verification : row.verification());
    }
}
