package readbench.core.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Stream;
import readbench.core.Commands;
import readbench.core.install.Command;
import readbench.core.store.Journal;
import readbench.report.model.Results;
import readbench.report.store.ResultsFile;

/** The installed {@code compare}, in a folder of its own, with its own lock and no Docker engine. */
record Compare(Path folder, Map<String, String> env) {
    private static final Path CACHE = Command.HOME.resolveSibling("test-cache");

    static Compare in(Path folder) {
        return new Compare(
                folder,
                Map.of(
                        "DOCKER_HOST",
                        "unix://" + folder.resolve("dead.sock"),
                        "XDG_CACHE_HOME",
                        CACHE.toString(),
                        "READBENCH_LOCK",
                        folder.resolve("lock").toString()));
    }

    /** An empty value removes the variable. */
    Compare with(String variable, String value) {
        Map<String, String> changed = new HashMap<>(env);
        changed.put(variable, value);
        return new Compare(folder, changed);
    }

    /** @param options split at spaces; {@code more} are passed as they are */
    Command start(String options, Object... more) {
        return Command.start(
                folder,
                env,
                Stream.of(
                                Stream.<Object>of(Command.HOME.resolve("bin/compare")),
                                Stream.<Object>of((Object[]) options.split(" ")),
                                Stream.of(more))
                        .flatMap(Function.identity())
                        .toArray());
    }

    /** Runs a bash script with {@code compare} on the PATH, expects success, and returns its standard output. */
    String runScript(String script) {
        Map<String, String> scriptEnv = with("PATH", Command.HOME.resolve("bin") + ":" + System.getenv("PATH"))
                .env();
        return Command.start(folder, scriptEnv, "bash", "-e", "-o", "pipefail", "-c", script)
                .output();
    }

    /** Measures into {@code out}, and expects success. */
    Results measure(String options, Object... more) {
        start("--out out " + options, more).output();
        return results();
    }

    Path out() {
        return folder.resolve("out");
    }

    Results results() {
        return ResultsFile.read(out());
    }

    /** The three files that are made to be shared, as one text. */
    String shared() throws IOException {
        return Files.readString(out().resolve("results.json"))
                + Files.readString(out().resolve("summary.md"))
                + Files.readString(out().resolve("report.html"));
    }

    /** Options for a Node variant that runs this script before the runner. It has {@code fs} and the {@code job}'s text. */
    String preloading(String name, String script) throws IOException {
        Commands.need("node");
        Path file = Files.writeString(folder.resolve(name + ".js"), """
                const fs = require("node:fs");
                const job = require("node:worker_threads").isMainThread ? fs.readFileSync(process.argv.at(-2), "utf8") : "";
                if (job.includes("task=run")) { %s }
                """.formatted(script));
        return " --runtime " + name + "=node --flag " + name + ":--require=" + file;
    }

    int recordedRuns() throws IOException {
        return Files.exists(out().resolve(".readbench"))
                ? Journal.read(out()).lines().size()
                : 0;
    }

    static void await(Callable<Boolean> condition) throws Exception {
        Instant deadline = Instant.now().plusSeconds(120);
        while (!condition.call()) {
            assertThat(Instant.now()).as("the time to wait").isBefore(deadline);
            Thread.sleep(20);
        }
    }

    /** A process that has ended but that nobody has waited for has no command. */
    static boolean running(long pid) {
        return ProcessHandle.of(pid)
                .flatMap(process -> process.info().command())
                .isPresent();
    }
}
