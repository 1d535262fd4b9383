package readbench.report.analysis;

import readbench.report.model.Work;
import readbench.report.model.Workload;

/**
 * What must be equal for workloads in two results to be the same work. Timing only the first pass does not change it.
 */
record SameWork(String name, Work work, int files, long bytes) {

    static SameWork of(Workload workload) {
        return new SameWork(workload.name(), workload.work().withQuick(false), workload.files(), workload.bytes());
    }
}
