package readbench.runner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;
import readbench.runner.operation.ReadOperation;
import readbench.runner.style.ReadingStyle;
import readbench.runner.tuned.Ring;

/** The tuned style reads a first pass one way and later ones another, so each job here has both. */
@Timeout(60)
@ParameterizedClass
@ValueSource(strings = {"tuned", "io-uring"})
class TunedStylesTest {
    @Parameter
    String style;

    @TempDir
    Path folder;

    private Jobs jobs;

    @BeforeEach
    void writeFiles() throws IOException {
        if (style.equals("io-uring")) {
            assumeTrue(Ring.refusal().isEmpty(), () -> Ring.refusal().orElseThrow());
        }
        jobs = new Jobs(folder);
        jobs.addSized(IntStream.range(0, 200).toArray());
    }

    @Test
    void readsFilesAroundEveryChunkSize() throws IOException {
        jobs.addSized(65_535, 65_536, 65_537, 131_071, 131_072, 131_073, 262_144, 3_000_001);
        assertThat(jobs.run("concurrency=0", "style=" + style)).containsAllEntriesOf(jobs.expectedOfRead());
        jobs.assertTurnIsRight("0 " + style, "");
    }

    @Test
    void readsPathsThatRepeatAndJumpBetweenFolders() throws IOException {
        jobs.paths.addAll(List.copyOf(jobs.paths));
        Collections.shuffle(jobs.paths, new Random(1));
        assertThat(jobs.run("concurrency=0", "style=" + style)).containsAllEntriesOf(jobs.expectedOfRead());
    }

    @Test
    void readsAFileTooLargeForAnArray() throws IOException {
        jobs.paths.retainAll(List.of(jobs.paths.getFirst()));
        try (var sparse = new RandomAccessFile(jobs.paths.getFirst().toFile(), "rw")) {
            sparse.setLength((1L << 31) + 1);
        }
        assertThat(jobs.run("concurrency=0", "style=" + style, "verify=false").get("tally"))
                .startsWith("1,0,2147483649,");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aShortReadIsNotTheEndOffLocalFileSystems() throws IOException {
        Path pageAtATime = Path.of("/proc/crypto");
        assumeTrue(Files.exists(pageAtATime) && Files.readAllBytes(pageAtATime).length > 4096);
        jobs.paths.add(pageAtATime);
        jobs.paths.add(Files.createSymbolicLink(folder.resolve("link"), pageAtATime));
        String bytes = jobs.expectedOfRead().get("tally").split(",", -1)[2];
        assertThat(jobs.run("concurrency=0", "style=" + style).get("verify_tally"))
                .startsWith("202,0," + bytes + ",");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void reportsErrorsAndLeavesNothingOpen() throws Exception {
        var workload = new JobInputs(new JobFile(jobs.write("concurrency=0").toString()), true);
        ReadingStyle reader = Styles.named(style).create(workload);
        assertThat(errorOfAPass(reader, workload)).isNull();
        assertThat(errorOfAPass(reader, workload)).isNull();

        Path victim = jobs.paths.get(199);
        Files.delete(victim);
        assertThat(errorOfAPass(reader, workload)).isEqualTo("ENOENT");
        Files.createDirectory(victim);
        assertThat(errorOfAPass(reader, workload)).isEqualTo("EISDIR");
        Files.move(victim.getParent(), folder.resolve("moved"));
        assertThat(errorOfAPass(reader, workload)).isEqualTo("ENOENT");
    }

    private Object errorOfAPass(ReadingStyle reader, JobInputs workload) throws Exception {
        try {
            reader.run(new Pass(workload, new ReadOperation(), null));
            return null;
        } catch (IOException error) {
            return Errors.result(error).get("error_code");
        } finally {
            assertThat(openFiles()).noneMatch(open -> open.contains(folder.toString()));
        }
    }

    /** What each descriptor leads to, and what the kernel says of it: for a ring, that lists the files in its slots. */
    private static List<String> openFiles() {
        var open = new ArrayList<String>();
        for (String descriptor : Path.of("/proc/self/fd").toFile().list()) {
            try {
                open.add(Files.readSymbolicLink(Path.of("/proc/self/fd", descriptor))
                        + Files.readString(Path.of("/proc/self/fdinfo", descriptor)));
            } catch (IOException closedSince) {
                // the listing's own descriptor, for one
            }
        }
        return open;
    }
}
