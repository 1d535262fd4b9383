package readbench.core.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import readbench.core.Commands;
import readbench.core.UsageException;
import readbench.core.fileset.Collector;
import readbench.core.fileset.Content;
import readbench.core.fileset.FileSet;
import readbench.core.fileset.Generator;
import readbench.core.fileset.PageCache;
import readbench.core.fileset.Source;
import readbench.report.model.Host;
import readbench.report.model.Operation;

/** Against the real system. */
class PlatformTest {
    private final Platform platform = Platform.current();

    @TempDir
    Path folder;

    private static FileSet generate(Path into, boolean sameFile) throws IOException {
        return Generator.generate(new Source.Generated(20, 50_000, sameFile, Content.ASCII), false, into, 1);
    }

    private FileSet onDisk() throws IOException {
        Assumptions.assumeFalse(platform.inMemory(folder), "the temporary folder is in memory");
        return generate(folder, false);
    }

    /** Counted by the JDK, and not by the code under test. */
    private static int cachedFiles(FileSet files) throws IOException {
        int cached = 0;
        for (String path : files.paths()) {
            try (FileChannel channel = FileChannel.open(files.root().resolve(path));
                    Arena arena = Arena.ofConfined()) {
                cached +=
                        channel.map(FileChannel.MapMode.READ_ONLY, 0, 1, arena).isLoaded() ? 1 : 0;
            }
        }
        return cached;
    }

    @Test
    void describesThisMachine() {
        Host host = platform.host(null, folder.resolve("not/yet"));
        assertThat(host.fileSystem()).isEqualTo(platform.fileSystem(folder)).isNotEqualTo("unknown");
        assertThat(host.kernel()).matches("\\d+\\..*");
        assertThat(platform.availableMemory()).isBetween(1L << 20, host.memoryBytes());
    }

    @Test
    void residentMemoryIsInBytesAndEndsWithItsProcess() throws Exception {
        assertThat(platform.getProcessTable()
                        .sampleProcess(ProcessHandle.current().pid())
                        .orElseThrow()
                        .residentBytes())
                .isBetween(20L << 20, 20L << 30);
        Process ended = new ProcessBuilder("true").start();
        ended.waitFor();
        assertThat(platform.getProcessTable().sampleProcess(ended.pid())).isEmpty();
    }

    @Test
    void evictsAndWarmsEvenWhatIsNotYetWritten() throws IOException {
        FileSet files = onDisk();
        Files.write(folder.resolve(files.paths().getFirst()), new byte[50_000]);
        Files.write(folder.resolve(files.paths().getLast()), new byte[50_000]);
        PageCache.evict(files);
        assertThat(cachedFiles(files)).isZero();
        PageCache.warm(files);
        assertThat(cachedFiles(files)).isEqualTo(20);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void refusesColdWhenPagesStay() throws IOException {
        FileSet files = onDisk();
        try (FileChannel channel = FileChannel.open(folder.resolve(files.paths().getFirst()));
                Arena arena = Arena.ofConfined()) {
            channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size(), arena).load();
            assertThatThrownBy(() -> PageCache.evict(files))
                    .isInstanceOf(UsageException.class)
                    .hasMessageContaining("5% of the files' contents stayed");
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void evictsAnotherUsersFiles() throws IOException {
        Assumptions.assumeTrue(Commands.root(), "only root can give files away");
        FileSet files = onDisk();
        Commands.run(
                "chown",
                "-R",
                "65534",
                folder.resolve(files.paths().getFirst()).getParent().toString());
        Commands.unprivileged(Evict.class, folder);
        assertThat(cachedFiles(files)).isZero();
    }

    static final class Evict {
        public static void main(String[] arguments) throws IOException {
            Source source = new Source.Directory(Path.of(arguments[0]), List.of(), List.of(), null);
            PageCache.evict(Collector.collect(source, Operation.READ, List.of(), 1));
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void refusesColdOnTmpfs() {
        FileSet files = new FileSet(Path.of("/dev/shm"), List.of("any"), 1, 1, true, Map.of());
        assertThatThrownBy(() -> PageCache.evict(files))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("tmpfs")
                .hasMessageContaining("--data-dir");
    }

    @Test
    void refusesColdForOneFileReadAgain() throws IOException {
        FileSet files = generate(folder, true);
        assertThatThrownBy(() -> PageCache.evict(files))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("--same-file");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void tellsACloneFromACopy() throws IOException {
        Assumptions.assumeTrue(
                Commands.root() && Files.exists(Path.of("/dev/loop-control")),
                "mounting an image takes root and a loop device");
        Commands.need("mkfs.xfs");
        String disk = Files.createDirectory(folder.resolve("disk")).toString();
        Commands.run("mkfs.xfs", "-q", "-d", "file,size=320m,name=" + disk + ".img");
        Commands.run("mount", "-o", "loop", disk + ".img", disk);
        try {
            String original =
                    Files.write(Path.of(disk, "original"), new byte[100_000]).toString();
            Commands.run("cp", "--reflink=always", original, disk + "/clone");
            Commands.run("cp", "--reflink=never", "--sparse=never", original, disk + "/copy");
            assertThat(platform.fileSystem(Path.of(disk))).isEqualTo("xfs");
            assertThat(platform.cloned(Path.of(disk, "clone"))).isTrue();
            assertThat(platform.cloned(Path.of(disk, "copy"))).isFalse();
            assertThat(platform.cloned(Files.createFile(Path.of(disk, "empty"))))
                    .isNull();
        } finally {
            Commands.run("umount", disk);
        }
    }
}
