package readbench.core.fileset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import readbench.core.Commands;
import readbench.core.UsageException;
import readbench.report.model.Operation;

@Timeout(60)
class CollectorTest {
    private static final List<String> NONE = List.of();

    @TempDir
    Path root;

    private void write(String... paths) throws IOException {
        for (String path : paths) {
            Files.createDirectories(root.resolve(path).getParent());
            Files.writeString(root.resolve(path), "12");
        }
    }

    private static FileSet collect(Source source) throws IOException {
        return Collector.collect(source, Operation.READ, List.of(), 1);
    }

    private static Source folder(Path dir) {
        return new Source.Directory(dir, NONE, NONE, null);
    }

    @Test
    void takesEveryRegularFileInOrderThroughALinkedRoot(@TempDir Path elsewhere) throws IOException {
        String[] names = {" space", "\"quote'", ".hidden/.file", "d/".repeat(300) + "deep", "line\nbreak", "日本語 🙂"};
        write(names);
        write(".git/config", "module/.git", "earlier/.readbench", "earlier/report.html", "out/results.json");
        Files.createFile(root.resolve("🙂 empty"));
        Path link = Files.createSymbolicLink(elsewhere.resolve("link"), root);

        FileSet files = Collector.collect(
                folder(link), Operation.READ, List.of(link.resolve("out"), link.resolve("not yet")), 1);

        assertThat(files.paths()).startsWith(names).endsWith("🙂 empty").hasSize(7);
        assertThat(files).isEqualTo(new FileSet(root.toRealPath(), files.paths(), 12, 2, false, Map.of()));
    }

    @Test
    void leavesOutLinksPipesAndSocketsWithoutOpeningThem() throws IOException {
        write("file");
        Files.createSymbolicLink(root.resolve("link"), root.resolve("file"));
        Files.createSymbolicLink(root.resolve("loop"), root);
        Commands.run("mkfifo", root + "/pipe");
        try (ServerSocketChannel socket = ServerSocketChannel.open(StandardProtocolFamily.UNIX)) {
            socket.bind(UnixDomainSocketAddress.of(root.resolve("socket")));
        }

        FileSet files = Collector.collect(folder(root), Operation.TEXT, List.of(), 1);

        assertThat(files.paths()).containsExactly("file");
        assertThat(files.leftOut())
                .isEqualTo(Map.of(
                        "symbolic link", List.of("link", "loop"), "pipe, socket or device", List.of("pipe", "socket")));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void leavesOutNamesThatAreNotUtf8() throws IOException {
        write("real \uFFFD");
        Commands.run(
                "sh",
                "-c",
                "cd \"$0\" && bad=$(printf '\\351') && mkdir d$bad && touch f$bad d$bad/inside",
                root.toString());
        FileSet files = collect(folder(root));
        assertThat(files.paths()).containsExactly("real \uFFFD");
        assertThat(files.leftOut().get("name is not valid UTF-8")).hasSize(2);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void leavesOutTheKernelsFiles() {
        assertThatThrownBy(() -> collect(folder(Path.of("/proc/self")))).hasMessageContaining("made up by the kernel");
    }

    @Test
    void leavesOutWhatItMayNotRead() throws IOException {
        write("file", "secret", "shut/inside");
        Commands.run("chmod", "000", root + "/secret", root + "/shut");
        assertThat(Commands.unprivileged(PrintFiles.class, root)).contains("[file] {unreadable=[secret, shut]}");
    }

    static final class PrintFiles {
        public static void main(String[] arguments) throws IOException {
            FileSet files = collect(folder(Path.of(arguments[0])));
            System.out.println(files.paths() + " " + files.leftOut());
        }
    }

    @ParameterizedTest
    @CsvSource({
        "*.js, '', a.js lib/b.js lib/test/c.js",
        "/*.js, '', a.js",
        "./lib/*, '', lib/b.js lib/d.md lib/test/c.js",
        "lib/**/*.js, '', lib/b.js lib/test/c.js",
        "lib !*.md, '', lib/b.js lib/test/c.js",
        "!*.js, '', lib/d.md test",
        "'', test/, a.js lib/b.js lib/d.md test",
        "'', *.js !b.js, lib/b.js lib/d.md test",
        "*.js, lib !b.js, a.js"
    })
    void patternsAreAsInGitignoreForFoldersAndListsAlike(String globs, String excludes, String chosen)
            throws IOException {
        String[] all = {"a.js", "lib/b.js", "lib/test/c.js", "lib/d.md", "test"};
        write(all);
        List<String> names = Stream.of(all).map(path -> root + "/" + path).toList();
        for (Source source : List.of(
                new Source.Directory(root, words(globs), words(excludes), null),
                new Source.Listed(Path.of("").toAbsolutePath(), names, words(globs), words(excludes), null))) {
            FileSet files = collect(source);
            assertThat(files.paths().stream().map(files.root()::resolve))
                    .map(root.toRealPath()::relativize)
                    .map(Path::toString)
                    .isEqualTo(words(chosen));
        }
    }

    private static List<String> words(String text) {
        return text.isEmpty() ? NONE : List.of(text.split(" "));
    }

    @Test
    void aStarMatchesALineBreak() throws IOException {
        write("a\nb.js", "a\nb.md");
        assertThat(collect(new Source.Directory(root, List.of("a*b.j?"), NONE, null))
                        .paths())
                .containsExactly("a\nb.js");
    }

    @Test
    void aListTakesEachFileOnceUnderTheDeepestCommonFolder() throws IOException {
        write("p/a/1", "p/b/2", ".git/config", "earlier/.readbench", "earlier/deep/x");
        Files.createSymbolicLink(root.resolve("via"), root.resolve("p/a"));
        Path relative = Path.of("").toRealPath().relativize(root.toRealPath());
        List<String> names = Stream.of(
                        "p/b/2", "p/a/1", "via/1", "p/./b/../b/2", "p", "gone", ".git/config", "earlier/deep/x")
                .map(path -> relative + "/" + path)
                .toList();

        FileSet files = collect(new Source.Listed(Path.of("").toAbsolutePath(), names, NONE, NONE, null));

        assertThat(files.root()).isEqualTo(root.resolve("p").toRealPath());
        assertThat(files.paths()).containsExactly("a/1", "b/2");
        assertThat(files.leftOut()).isEqualTo(Map.of("not found", List.of("gone"), "a folder", List.of("p")));
    }

    @Test
    void aSampleIsSeededSortedAndDrawnFromWhatIsFit() throws IOException {
        for (int file = 0; file < 40; file++) {
            Files.writeString(root.resolve(file + (file % 2 == 0 ? ".json" : ".bad")), file % 2 == 0 ? "{}" : "{");
        }
        Source source = new Source.Directory(root, NONE, NONE, 10);
        FileSet files = Collector.collect(source, Operation.JSON, List.of(), 1);
        assertThat(files.paths()).hasSize(10).isSorted().allMatch(path -> path.endsWith(".json"));
        assertThat(files.bytes()).isEqualTo(20);
        assertThat(files.leftOut().get("not valid JSON")).hasSize(20);
        assertThat(files)
                .isEqualTo(Collector.collect(source, Operation.JSON, List.of(), 1))
                .isNotEqualTo(Collector.collect(source, Operation.JSON, List.of(), 2));
    }

    @Test
    void mistakesNameTheirCause() throws IOException {
        refused(folder(root), "has no files");
        refused(new Source.Listed(Path.of("").toAbsolutePath(), NONE, NONE, NONE, null), "--files-from has no files");
        refused(
                new Source.Listed(Path.of("").toAbsolutePath(), List.of(root + "/no/such"), NONE, NONE, null),
                "not found: 1");
        refused(folder(root.resolve("absent")), "does not exist");
        write("a.js");
        refused(folder(root.resolve("a.js")), "is not a folder");
        refused(new Source.Directory(root, List.of("*.{js,ts}"), NONE, null), "no {a,b}");
        refused(new Source.Directory(root, NONE, List.of("[a"), null), "--exclude '[a' is not a valid pattern");
        try (RandomAccessFile sparse = new RandomAccessFile(root.resolve("huge").toFile(), "rw")) {
            sparse.setLength(Limits.FILE_BYTES + 1);
        }
        refused(folder(root), "huge is larger than 64 GiB");
    }

    private static void refused(Source source, String words) {
        assertThatThrownBy(() -> collect(source))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining(words);
    }
}
