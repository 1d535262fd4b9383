package readbench.core.check;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import readbench.core.fileset.FileSet;
import readbench.report.model.Cache;
import readbench.report.model.Operation;
import readbench.report.model.Work;

/** Small workloads with their expected answers. */
final class Workloads {
    private Workloads() {}

    static Work work(Operation op, long latencyMs, long rounds, double failRate, boolean bail) {
        return new Work(op, Cache.WARM, false, false, latencyMs, rounds, failRate, bail, false, false, null);
    }

    static FileSet files(Path folder, List<String> texts) throws IOException {
        List<String> names = new ArrayList<>();
        long bytes = 0;
        for (String text : texts) {
            names.add("file" + names.size());
            bytes += Files.size(Files.writeString(folder.resolve(names.getLast()), text));
        }
        return new FileSet(folder, names, bytes, bytes, false, Map.of());
    }

    /** Files that each hold {@code abc}. */
    static Expected expected(Path folder, int count, Work work) throws IOException {
        return Expected.of(files(folder, Collections.nCopies(count, "abc")), work, 1);
    }
}
