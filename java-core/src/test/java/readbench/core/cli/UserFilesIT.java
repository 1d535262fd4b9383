package readbench.core.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import readbench.core.Commands;
import readbench.core.host.Platform;
import readbench.core.install.Command;
import readbench.core.store.Journal;
import readbench.report.analysis.Analysis;
import readbench.report.format.Format;

/** The user's own files: their state in the page cache, changes to them, and lists of them. */
class UserFilesIT {
    @TempDir
    Path folder;

    private Compare compare;

    @BeforeEach
    void makeATree() throws IOException {
        Commands.need("node");
        compare = Compare.in(folder);
        Files.writeString(Files.createDirectory(folder.resolve("tree")).resolve("notes.txt"), "one two three");
    }

    @Test
    void anEditThatKeepsTheSizeAndTheTimeIsNamedInEveryFormat() throws IOException {
        Commands.run(
                "touch", "-t", "202001010000", folder.resolve("tree/notes.txt").toString());
        Command command =
                compare.start("--out out --quick --style sync --dir tree" + compare.preloading("editor", """
                fs.appendFileSync('launches', '.');
                if (fs.statSync('launches').size === 2) {
                  const { atime, mtime } = fs.statSync('tree/notes.txt');
                  fs.writeFileSync('tree/notes.txt', 'one TWO three');
                  fs.utimesSync('tree/notes.txt', atime, mtime);
                }"""));

        assertThat(command.status()).isOne();
        assertThat(command.stderr()).contains("notes.txt changed during the run");
        assertThat(command.stdout()).contains("files changed").doesNotContain("--resume");
        assertThat(compare.results().cases().getFirst().runs()).hasSize(1);
        for (Format format : Format.values()) {
            assertThat(format.render(List.of(Analysis.of(compare.results()))))
                    .contains("one of the files changed")
                    .doesNotContain("--resume", "notes.txt");
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aWarmRowIsWarmWhateverRanBefore() throws IOException {
        needADisk();
        for (int file = 0; file < 20; file++) {
            Files.writeString(folder.resolve("tree/" + file), "x".repeat(5000));
        }
        String spy = compare.preloading("spy", """
                const cached = require('node:child_process').execSync('fincore --noheadings --output PAGES tree/*', { encoding: 'utf8' });
                fs.appendFileSync('seen', cached.trim().split(/\\s+/).includes('0') ? 'cold\\n' : 'warm\\n');""");
        compare.measure(
                "--runs 2 --quick --style sync --dir tree --op read,text --cache warm,cold --fail-rate 20% --bail --seed 2"
                        + spy);

        assertThat(Files.readAllLines(folder.resolve("seen")))
                .containsExactlyElementsOf(Journal.read(compare.out()).lines().stream()
                        .map(line -> compare.results()
                                        .cases()
                                        .get(line.outcome().index())
                                        .workload()
                                        .contains("cold")
                                ? "cold"
                                : "warm")
                        .toList());
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aRefusalToEvictInMidRunIsNotBadUsage() throws Exception {
        needADisk();
        Command command = compare.start("--out out --runs 3 --style sync --dir tree --cache cold"
                + compare.preloading("held", "fs.writeFileSync('started', ''); while (!fs.existsSync('mapped'));"));
        Compare.await(() -> Files.exists(folder.resolve("started")));
        try (FileChannel file = FileChannel.open(folder.resolve("tree/notes.txt"));
                Arena arena = Arena.ofConfined()) {
            file.map(FileChannel.MapMode.READ_ONLY, 0, file.size(), arena).load();
            Files.createFile(folder.resolve("mapped"));
            assertThat(command.status()).isOne();
        }
        assertThat(command.stderr()).contains("stayed in the page cache");
        assertThat(compare.results().cases().getFirst().runs()).hasSize(1);
    }

    @Test
    void aListMayBeCalledListAndResumesFromAnotherFolder() throws IOException {
        Files.writeString(folder.resolve("list"), "tree/notes.txt\n");
        Files.writeString(folder.resolve("relative.js"), "");
        compare.measure(
                "--quick --runs 3 --style sync --runtime node --flag node:--require=./relative.js --files-from list");
        Path journal = compare.out().resolve(".readbench");
        Files.write(journal, Files.readAllLines(journal).subList(0, 2));

        new Compare(Files.createDirectory(folder.resolve("elsewhere")), compare.env())
                .start("--resume --out ../out")
                .output();
        assertThat(compare.recordedRuns()).isEqualTo(3);
    }

    private void needADisk() {
        Commands.need("fincore");
        Assumptions.assumeFalse(Platform.current().inMemory(folder), "the temporary folder is in memory");
    }
}
