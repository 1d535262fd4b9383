package readbench.core.measure;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import readbench.report.model.Concurrency;

/**
 * The cases that take their turns in one process.
 *
 * @param alone whether no other process may be alive beside it
 */
record ProcessPlan(List<LiveCase> cases, boolean alone) {
    private static final int MOST_SHARING = 16;

    /** Above this, one case's garbage would size the heap for the others, and warm-up takes few passes anyway. */
    private static final long MOST_SHARED_PASS_BYTES = 64 << 20;

    /**
     * In the order in which to start them. Neighbours end up in one group, so a runtime's cases stay together, or else
     * those that a baseline pairs. The first case joins every group.
     */
    static List<ProcessPlan> of(List<LiveCase> cases, boolean paired) {
        List<List<LiveCase>> processes = new ArrayList<>();
        Map<String, List<LiveCase>> filling = new HashMap<>();
        for (LiveCase each : paired ? byMethod(cases) : cases) {
            boolean shares = each.mayShare() && each.passBytes() <= MOST_SHARED_PASS_BYTES;
            List<LiveCase> process = shares ? filling.get(each.row().runtime()) : null;
            if (process == null || process.size() == MOST_SHARING) {
                process = new ArrayList<>();
                processes.add(process);
                if (shares) {
                    filling.put(each.row().runtime(), process);
                }
            }
            process.add(each);
        }
        // Put the linking case first: one file at a time varies least, and a process of its own holds least memory.
        processes.stream()
                .filter(process -> process.size() == 1
                        && process.getFirst().row().concurrency().equals(Concurrency.ONE))
                .findFirst()
                .ifPresent(steadiest -> Collections.rotate(processes.subList(0, processes.indexOf(steadiest) + 1), 1));
        return processes.stream()
                .map(process -> new ProcessPlan(process, false))
                .toList();
    }

    LaunchedRuntime runtime() {
        return cases.getFirst().runtime();
    }

    private static List<LiveCase> byMethod(List<LiveCase> cases) {
        return cases.stream()
                .sorted(Comparator.comparing((LiveCase each) -> each.row().style())
                        .thenComparing(each -> each.row().concurrency()))
                .toList();
    }
}
