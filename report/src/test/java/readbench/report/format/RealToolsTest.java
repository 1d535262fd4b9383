package readbench.report.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import readbench.report.ResultsBuilder;
import readbench.report.analysis.Analysis;
import readbench.report.words.Command;

/** The programs that our output is written for, reading it. */
class RealToolsTest {
    @TempDir
    Path folder;

    @Test
    void benchstatComparesTwoExports() throws Exception {
        boolean installed = Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .anyMatch(entry -> Files.isExecutable(Path.of(entry, "benchstat")));
        assumeTrue(
                installed || "true".equals(System.getenv("CI")), "needs golang.org/x/perf/cmd/benchstat on the PATH");

        String table = run("benchstat", "-format", "csv", export("old", 1), export("new", 2));

        assertThat(table.lines())
                .contains(
                        "Pass/workload=read-1000x2732/runtime=n+%3D%2F%0A-8/style=await/concurrency=16/pass=steady,0.004,0%,0.008,0%,+100.00%,p=0.002 n=6")
                .anyMatch(line -> line.contains("one-shot-sec/op"))
                .anyMatch(line -> line.contains("peak-B/op"));
    }

    @Test
    void bashReadsTheRerunCommandBackAsItsArguments() throws Exception {
        String[] arguments = {"--dir", "it's <dir>", "--glob=*.{js,json}", "$HOME `id` !x", "a\nb\u001b1é", "", "~", "#"
        };
        String command = Command.rerun(new ResultsBuilder().command(arguments).build());

        String printed = run("bash", "-c", "compare() { printf '%s\\0' \"$@\"; }; " + command);

        assertThat(printed).isEqualTo(String.join("\0", arguments) + "\0");
    }

    private String export(String name, double slowdown) throws Exception {
        double[] ms = new double[6];
        Arrays.fill(ms, 4 * slowdown);
        ResultsBuilder results =
                new ResultsBuilder().ok("n =/\n-8", "await", 16, ms).failed("go", "sync", 1, "a\nBenchmarkX 1");
        return Files.writeString(folder.resolve(name), Format.BENCHSTAT.render(List.of(Analysis.of(results.build()))))
                .toString();
    }

    private static String run(String... command) throws Exception {
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }
}
