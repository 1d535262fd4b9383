package readbench.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import readbench.report.model.Case;
import readbench.report.model.Comparison;

/** The steady time of this revision's Java and Node runners over another revision's, in turns of one command. */
final class CheckOverhead {
    private CheckOverhead() {}

    static void run(Workspace workspace, String revision) throws IOException, InterruptedException {
        Workspace other = workspace.cloneRevision(revision);
        other.output(other.compareCommand("--version"));
        Path runners = Path.of(other.program()).resolveSibling("java-core/target/readbench/runners");
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Files.writeString(workspace.folder().resolve("other.toml"), """
                [runtimes.other-node]
                command = ["node", "%1$s/js/runner.js"]
                [runtimes.other-java]
                command = ["%2$s", "-jar", "%1$s/java/runner.jar"]
                """.formatted(runners, java));
        List<List<String>> rows = new ArrayList<>(List.of(List.of("runtime", "workload", "now ÷ " + revision)));
        for (String runtime : List.of("node", "java")) {
            Workspace.Timed run =
                    workspace.compare("--config other.toml --style sync --runs 15 --files 200 --size 2732,256KiB"
                            + " --runtime other-%1$s,%1$s --baseline other-%1$s".formatted(runtime));
            for (Comparison ratio : run.steadyRatios()) {
                Case row = run.results().cases().get(ratio.subject());
                rows.add(List.of(
                        runtime,
                        row.workload(),
                        "%.3f× (%.3f–%.3f)"
                                .formatted(
                                        ratio.ratio(),
                                        Objects.requireNonNull(ratio.low()),
                                        Objects.requireNonNull(ratio.high()))));
            }
        }
        Workspace.print("llr", rows);
    }
}
