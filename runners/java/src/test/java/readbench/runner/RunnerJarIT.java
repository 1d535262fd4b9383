package readbench.runner;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What needs a process of its own. */
class RunnerJarIT {
    @TempDir
    Path folder;

    private Jobs jobs;

    @BeforeEach
    void noFilesYet() {
        jobs = new Jobs(folder);
    }

    @Test
    void describesItselfWithItsOwnSourceAndNoWarning() throws Exception {
        assertThat(run("", "", "task=describe"))
                .contains("style.sync.source=/** One file after another. */\\npublic final class Sync")
                .contains("style.callback.supports=read,text,json,hash,walk,", "style.tuned.supports=read\n")
                .doesNotContain("import readbench", "file.copy", "style.tuned.file");
        assertThat(folder.resolve("log")).isEmptyFile();
    }

    /** On macOS, reading the usage after the pass loads more. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void loadsNothingCostlyForAPlainRead() throws Exception {
        jobs.addSized(1, 2);
        assertThat(run("", "-Xlog:class+load", "style=sync", "verify=false")).contains("tally=2,0,3,");
        assertThat(folder.resolve("log"))
                .content()
                .doesNotContain("readbench.runner.code.", "readbench.runner.Wrapped");
        assertNoCostlyClassLoaded();
    }

    /** The last file is missing, so the class log ends with the first pass. */
    @Test
    void loadsNothingCostlyBeforeTheFirstPassEndsOnMacOs() throws Exception {
        jobs.addSized(1, 2);
        Files.delete(jobs.paths.getLast());
        assertThat(run("", "-Xlog:class+load '-Dos.name=Mac OS X'", "style=sync", "verify=false"))
                .contains("error_code=ENOENT");
        assertThat(folder.resolve("log")).content().contains("MacUsage").doesNotContain("java.lang.Process");
        assertNoCostlyClassLoaded();
    }

    private void assertNoCostlyClassLoaded() {
        assertThat(folder.resolve("log"))
                .content()
                .contains("readbench.runner.style.Sync")
                .doesNotContain("jackson", "java.lang.foreign", "java.util.regex", "readbench.runner.style.Threads")
                .doesNotContainPattern("readbench\\S*\\$\\$Lambda|StringConcatFactory");
    }

    @Test
    void loadsWhatMeasuresUsageOnlyAfterReadingTheReadyTime() throws Exception {
        jobs.addSized(1);
        run("", "-Xlog:class+load", "style=sync", "verify=false");
        String[] beforeAndAfter = Files.readString(folder.resolve("log")).split("java.time.Instant ", 2);
        assertThat(beforeAndAfter[0]).doesNotContainPattern("(Linux|Mac)Usage");
        assertThat(beforeAndAfter[1]).containsPattern("(Linux|Mac)Usage");
    }

    @ParameterizedTest
    @ValueSource(strings = {"sync", "threads", "virtual-threads", "callback", "promise"})
    void aFullHeapIsReported(String style) throws Exception {
        jobs.addSized(100_000);
        jobs.paths.addAll(Collections.nCopies(1000, jobs.paths.getFirst()));
        assertThat(run("", "-Xmx24m", "style=" + style, "keep=true")).contains("error_code=ENOMEM");
    }

    @ParameterizedTest
    @ValueSource(strings = {"virtual-threads", "callback", "promise"})
    void aHeapFullOfFilesInFlightIsReported(String style) throws Exception {
        jobs.addSized(100_000);
        jobs.paths.addAll(Collections.nCopies(500, jobs.paths.getFirst()));
        assertThat(run("", "-Xmx24m", "style=" + style, "concurrency=501", "latency_ms=15000"))
                .contains("error_code=ENOMEM");
    }

    @Test
    void runningOutOfDescriptorsIsReported() throws Exception {
        jobs.addSized(1);
        jobs.paths.addAll(Collections.nCopies(20_000, jobs.paths.getFirst()));
        assertThat(run("ulimit -n 12;", "", "style=callback", "concurrency=20001"))
                .contains("error_code=EMFILE");
    }

    /** Opening a pipe blocks until it has a writer, and here the last gets one first. */
    @Test
    void tunedWidensWhenReadsBlock() throws Exception {
        "abcdef".chars().forEach(name -> jobs.paths.add(folder.resolve(Character.toString(name))));
        String pipes = "(cd '" + folder + "'; mkfifo a b c d e f; for p in f e d c b a; do printf x >$p; done &);";
        assertThat(run(pipes, "-XX:ActiveProcessorCount=2", "style=tuned", "concurrency=0", "verify=false"))
                .contains("tally=6,0,6,");
    }

    private String run(String setUp, String flags, String... fields) throws IOException, InterruptedException {
        Path result = folder.resolve("result");
        Process runner = new ProcessBuilder(
                        "sh",
                        "-c",
                        setUp + " exec \"$0\" " + flags + " -jar target/runner/runner.jar \"$@\"",
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        jobs.write(fields).toString(),
                        result.toString())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile())
                .start();
        try {
            assertThat(runner.waitFor(20, SECONDS)).as("the runner has ended").isTrue();
        } finally {
            runner.destroyForcibly();
        }
        assertThat(runner.exitValue())
                .as(Files.readString(folder.resolve("log")))
                .isZero();
        return Files.readString(result);
    }
}
