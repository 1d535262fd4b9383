package readbench.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import readbench.report.text.Figures;

/** The default run and {@code --quick}, beside those of another revision. */
final class Release {
    private Release() {}

    static void run(Workspace workspace, String revision) throws IOException, InterruptedException {
        Workspace release = workspace.cloneRevision(revision);
        List<List<String>> rows = new ArrayList<>(
                List.of(List.of("command", "time", "first report", "median reach of a steady interval")));
        for (Workspace each : List.of(release, workspace)) {
            each.compare("--quick --runs 1 --style sync"); // builds what is built once
        }
        for (String options : List.of("--runs 5", "--quick")) {
            rows.add(row(revision + " " + options, release.compare(options)));
            rows.add(row(options, workspace.compare(options)));
        }
        Workspace.print("lrrr", rows);
    }

    /** The intervals are those that the command itself stored. */
    private static List<String> row(String name, Workspace.Timed run) {
        double[] reaches = run.steadyRatios().stream()
                .mapToDouble(
                        each -> Math.sqrt(Objects.requireNonNull(each.high()) / Objects.requireNonNull(each.low())) - 1)
                .sorted()
                .toArray();
        return List.of(
                name,
                Figures.time(run.wallNs()),
                Figures.time(run.firstReportNs()),
                reaches.length == 0 ? "" : Figures.percent(reaches[reaches.length / 2]));
    }
}
