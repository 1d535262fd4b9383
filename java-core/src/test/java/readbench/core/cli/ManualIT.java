package readbench.core.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import readbench.core.Commands;
import readbench.core.install.Command;
import readbench.report.model.Case;

/** The commands and files in the README and the docs work as they are written. Those that measure stop at their plan. */
class ManualIT {
    @TempDir
    static Path shared;

    @BeforeAll
    static void makeWhatTheExamplesName() throws IOException {
        List.of("node", "go", "git").forEach(Commands::need);
        Compare.in(shared).measure("--quick --runs 2 --files 5 --runtime node,go --style sync");
        Files.writeString(shared.resolve("compare.toml"), "runtime = ['node', 'go'] # the quickest to start");
        Files.writeString(Files.createDirectory(shared.resolve("node_modules")).resolve("a.json"), "{}");
        PathUtils.copyDirectory(Command.CHECKOUT.resolve("docs/samples"), shared);
        shell("""
                mkdir lib
                cp node_modules/a.json node_modules/a.js && git init -q && git add node_modules
                mkdir -p results opt/node20/bin mnt/ssd && ln -s "$(command -v node)" opt/node20/bin/node && ln -s node20 opt/node18
                for name in results/{NAME,RUN,today,last-week} laptop server linux macos; do cp -R out $name; done
                """);
    }

    /** Those that need an image or a runner of one's own have tests of their own. */
    static Stream<String> commands() throws IOException {
        List<String> blocks = new ArrayList<>(blocks(Command.CHECKOUT.resolve("README.md"), "sh"));
        try (Stream<Path> pages = Files.list(Command.CHECKOUT.resolve("docs"))) {
            for (Path page :
                    pages.filter(file -> file.toString().endsWith(".md")).toList()) {
                blocks.addAll(blocks(page, "sh"));
            }
        }
        return blocks.stream()
                .flatMap(block -> block.replace("\\\n", "").lines())
                .map(line -> line.replaceFirst(" +#.*", "")
                        .replace("./compare", "compare")
                        .replace("docs/samples/", ""))
                .filter(line -> line.matches("(.*\\| )?compare .*") && !line.matches(".*(@docker:|python).*"))
                .distinct();
    }

    @ParameterizedTest
    @MethodSource("commands")
    void aCommandRuns(String line) throws IOException {
        if (line.contains("bun")) {
            Commands.need("bun");
        }
        boolean measures = line.matches(".*compare (--|\\S+\\.).*") && !line.matches(".*--(resume|help).*");
        Files.deleteIfExists(shared.resolve("hosts.html"));

        String script = line.replaceAll("([ @])/(opt|mnt)/", "$1./$2/");

        if (measures) {
            assertPlanMatchesCommand(line, shell(line.contains("--dry-run") ? script : script + " --dry-run"));
            return;
        }
        // Two runs are usually too few for a gate to pass.
        String output = shell(line.contains("--fail-if-slower") ? script + " || [ $? = 1 ]" : script);
        Matcher outputFile = Pattern.compile("(?:>|report .*--out) (\\S+)$").matcher(line);
        assertThat(outputFile.find() ? Files.readString(shared.resolve(outputFile.group(1))) : output)
                .containsPattern(getExpectedOutputPattern(line));
    }

    /** Every runtime, style, file of code and operation that the command names must have a case that can run. */
    private static void assertPlanMatchesCommand(String line, String plan) {
        List<List<String>> runnableCases = plan.lines()
                .filter(planLine -> planLine.matches("  \\S+ \\S+ \\S+"))
                .map(planLine -> List.of(planLine.strip().split(" ")))
                .toList();
        assertThat(runnableCases).as(plan).isNotEmpty();
        assertThat(runnableCases).map(List::getFirst).containsAll(findNames(line, "--runtime \"?(\\S+)"));
        assertThat(runnableCases)
                .map(fields -> fields.get(1))
                .containsAll(findNames(line, "--(?:style|code) (\\S+)"))
                .containsAll(findNames(line, " (\\w+)\\.(?:m?js|java)\\b"));
        findNames(line, "--op (\\S+)").forEach(op -> assertThat(plan).startsWith(op + "-"));
        findNames(line, "--cache (\\S*cold)").forEach(_ -> assertThat(plan).contains("-cold: "));
    }

    /** Returns the comma-separated items of each match's first group, without their {@code =VALUE}. */
    private static List<String> findNames(String line, String regex) {
        return Pattern.compile(regex)
                .matcher(line)
                .results()
                .flatMap(match -> Stream.of(match.group(1).split(",")))
                .map(item -> item.replaceFirst("=.*", ""))
                .toList();
    }

    private static String getExpectedOutputPattern(String line) {
        return switch (line.replaceFirst(".*compare (\\S+).*", "$1")
                + (line.contains("--format") ? line.replaceFirst(".*--format (\\w+).*", " $1") : "")) {
            case "code" -> "readFile\\(";
            case "diff" -> "(?s)node sync .* 1\\.00× .*Gate (passed|failed) against the old result";
            case "report" -> "(?si)^<!doctype html>.*read-5x2732";
            case "report csv" -> "(?m)^.*,read-5x2732,go,sync,1,.*one-shot";
            case "report benchstat" -> "(?m)^BenchmarkPass/workload=read-5x2732/runtime=node/.* ns/op";
            case "--resume" -> "(?s)2 runs of each case.*Report: .*today/report.html";
            default -> throw new AssertionError("No expected output is defined for: " + line);
        };
    }

    @Test
    void theConfigFileAndTheSuiteAreAccepted(@TempDir Path folder) throws IOException {
        save(folder.resolve("compare.toml"), "usage.md", "toml");
        save(folder.resolve("linter.toml"), "workloads.md", "toml");

        assertThat(Compare.in(folder)
                        .start("--dry-run --suite linter.toml --config compare.toml")
                        .output())
                .contains("bundles: 10 files", "big-pool await 16");
    }

    @Test
    void theExampleRunnerIsCheckedAndMeasured(@TempDir Path folder) throws IOException {
        Commands.need("python3");
        Assumptions.assumeTrue(Files.exists(Path.of("/proc/self/status")), "the example is for Linux");
        save(folder.resolve("runner.py"), "runners.md", "python");
        save(folder.resolve("compare.toml"), "runners.md", "toml");
        Compare compare = Compare.in(folder);

        assertThat(compare.start("check-runner python").output()).contains("sync");

        assertThat(compare.measure("--runtime python,node --style sync --runs 1")
                        .cases())
                .hasSize(2)
                .allMatch(Case::ranked);
    }

    private static String shell(String script) {
        return Compare.in(shared).runScript(script);
    }

    private static void save(Path file, String page, String language) throws IOException {
        Files.writeString(
                file, blocks(Command.CHECKOUT.resolve("docs/" + page), language).getFirst());
    }

    private static List<String> blocks(Path page, String language) throws IOException {
        return Pattern.compile("(?s)```" + language + "\n(.*?)```")
                .matcher(Files.readString(page))
                .results()
                .map(block -> block.group(1))
                .toList();
    }
}
