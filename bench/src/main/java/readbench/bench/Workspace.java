package readbench.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Stream;
import readbench.core.fileset.Content;
import readbench.core.fileset.FileSet;
import readbench.core.fileset.Generator;
import readbench.core.fileset.Source;
import readbench.report.model.Comparison;
import readbench.report.model.Metric;
import readbench.report.model.Results;
import readbench.report.model.Run;
import readbench.report.store.ResultsFile;
import readbench.report.text.Columns;

/** A scratch folder, and the programs that a benchmark starts in it.
 *
 * @param program the {@code compare} to measure
 */
record Workspace(Path folder, String program) {
    static final Path SOURCES = Path.of(System.getProperty("readbench.checkout"), "bench");

    /** A finished {@code compare}, timed from outside.
     *
     * @param firstReportNs until a report was on disk
     */
    record Timed(Results results, Path out, int status, long wallNs, long firstReportNs) {
        List<Comparison> steadyRatios() {
            return results.comparisons().stream()
                    .filter(each -> each.metric() == Metric.STEADY)
                    .toList();
        }

        long runnersNs() {
            return results.cases().stream()
                    .flatMap(row -> row.runs().stream())
                    .mapToLong(Run::processNs)
                    .sum();
        }
    }

    /** @param options split at spaces; {@code more} are passed as they are */
    List<String> compareCommand(String options, Object... more) {
        return Stream.of(
                        Stream.of(program),
                        Stream.of(options.split(" ")),
                        Stream.of(more).map(Object::toString))
                .flatMap(Function.identity())
                .toList();
    }

    Timed compare(String options, Object... more) throws IOException, InterruptedException {
        return compare(Map.of(), options, more);
    }

    Timed compare(Map<String, String> env, String options, Object... more) throws IOException, InterruptedException {
        Path out = Files.createTempDirectory(folder, "out");
        ProcessBuilder builder =
                process(compareCommand("--where local --out " + out.getFileName() + " " + options, more));
        builder.environment().putAll(env);
        long start = System.nanoTime();
        Process process = builder.start();
        while (!Files.exists(out.resolve("report.html")) && process.isAlive()) {
            process.waitFor(250, TimeUnit.MILLISECONDS);
        }
        long firstReportNs = System.nanoTime() - start;
        int status = process.waitFor();
        long wallNs = System.nanoTime() - start;
        if (!Files.exists(out.resolve("results.json"))) {
            throw new IOException(Files.readString(log()));
        }
        return new Timed(ResultsFile.read(out), out, status, wallNs, firstReportNs);
    }

    /** Returns what the program printed, and fails unless it succeeds. */
    String output(List<String> command) throws IOException, InterruptedException {
        if (process(command).start().waitFor() != 0) {
            throw new IOException(command + ": " + Files.readString(log()));
        }
        return Files.readString(log());
    }

    ProcessBuilder process(List<String> command) {
        return new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log().toFile());
    }

    /** Returns a workspace whose program is that git revision of this checkout. */
    Workspace cloneRevision(String revision) throws IOException, InterruptedException {
        output(List.of("git", "clone", "--quiet", SOURCES.resolve("..").toString(), "revision"));
        output(List.of("git", "-C", "revision", "checkout", "--quiet", revision));
        return new Workspace(folder, folder + "/revision/compare");
    }

    FileSet generate(int files, long size) throws IOException {
        return Generator.generate(
                new Source.Generated(files, size, false, Content.ASCII),
                false,
                Files.createTempDirectory(folder, "files"),
                1);
    }

    static void print(String alignment, List<List<String>> rows) {
        Columns.lines(alignment, rows).forEach(System.out::println);
    }

    /** The last line that the latest program printed. */
    String lastLine() throws IOException {
        return Files.readString(log()).lines().reduce("", (_, later) -> later);
    }

    private Path log() {
        return folder.resolve("log");
    }
}
