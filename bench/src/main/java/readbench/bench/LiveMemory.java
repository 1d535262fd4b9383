package readbench.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import readbench.core.host.Platform;
import readbench.core.host.ProcessSample;
import readbench.report.model.Case;
import readbench.report.store.ResultsFile;
import readbench.report.text.Figures;

/** The most resident memory of all live runners together, sampled from outside, under a ceiling. */
final class LiveMemory {
    private LiveMemory() {}

    static void run(Workspace workspace) throws IOException, InterruptedException {
        List<List<String>> rows = new ArrayList<>(List.of(List.of("options", "cases ranked", "most memory", "time")));
        for (String options : List.of(
                "--memory 2GiB", "--memory 2GiB --runtime node --style callback --files 500 --concurrency 1..500")) {
            Path out = Files.createTempDirectory(workspace.folder(), "out");
            long start = System.nanoTime();
            Process compare = workspace
                    .process(workspace.compareCommand("--where local --runs 1 " + options + " --out", out))
                    .start();
            long most = 0;
            while (!compare.waitFor(100, TimeUnit.MILLISECONDS)) {
                most = Math.max(
                        most,
                        compare.descendants()
                                .filter(each ->
                                        !each.info().command().orElse("").endsWith("bash"))
                                .flatMap(
                                        each -> Platform.current().getProcessTable().sampleProcess(each.pid()).stream())
                                .mapToLong(ProcessSample::residentBytes)
                                .sum());
            }
            rows.add(List.of(
                    options,
                    Figures.count(ResultsFile.read(out).cases().stream()
                            .filter(Case::ranked)
                            .count()),
                    Figures.bytes(most),
                    Figures.time(System.nanoTime() - start)));
        }
        Workspace.print("lrrr", rows);
    }
}
