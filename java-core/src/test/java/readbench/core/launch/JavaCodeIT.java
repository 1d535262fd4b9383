package readbench.core.launch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static readbench.core.launch.JavaCodeRig.answer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import readbench.core.protocol.Fields;
import readbench.core.protocol.Mistake;

/** The user's Java code, from its source to the runner's reply. */
class JavaCodeIT {
    private static final String READ =
            "static byte[] read(java.nio.file.Path p) throws Exception { return java.nio.file.Files.readAllBytes(p); }";
    private static final String READ_ALL = """
            static List<byte[]> readAll(List<Path> paths) throws IOException {
                var all = new ArrayList<byte[]>();
                for (Path path : paths) all.add(Files.readAllBytes(path));
                %s
                return all;
            }""";

    @TempDir
    Path folder;

    private JavaCodeRig rig;

    @BeforeEach
    void writeFiles() throws IOException {
        rig = new JavaCodeRig(folder);
    }

    @ParameterizedTest
    @ValueSource(strings = {"read", "text", "json"})
    void everyPrintedStyleRunsAsCode(String op) throws Exception {
        Fields described = rig.runBuiltIn("task=describe");
        String right = answer(rig.runBuiltIn("op=" + op));
        for (String style : List.of("sync", "threads", "virtual-threads", "callback", "promise")) {
            String limit =
                    style.equals("threads") ? "2" : described.find("no_limit").orElseThrow();
            String file = described
                    .find("style." + style + ".file." + op)
                    .orElseThrow()
                    .replace("{limit}", limit);
            assertThat(file).doesNotContainIgnoringCase("readbench").containsOnlyOnce("public static");
            JavaCode code = rig.compile(rig.write("code/" + style + ".java", file));
            assertThat(answer(rig.run(code, "op=" + op, "concurrency=0")))
                    .as(style)
                    .isEqualTo(right);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"sync", "threads", "virtual-threads", "callback", "promise"})
    void aPrintedStyleThrowsToItsCallerAndLeavesOnlyDaemons(String style) throws Exception {
        String file = rig.runBuiltIn("task=describe")
                .find("style." + style + ".file.read")
                .orElseThrow();
        rig.write("code/ReadFiles.java", file.replace("{limit}", "2"));
        JavaCode code = rig.members("""
                static void readEach(List<Path> paths, BiConsumer<Integer, byte[]> consume) throws Exception {
                    ReadFiles.readEach(List.of(), consume);
                    ReadFiles.readEach(paths, consume);
                    if (Thread.getAllStackTraces().keySet().stream().filter(t -> !t.isDaemon()).count() == 1) {
                        ReadFiles.readEach(List.of(paths.getFirst().resolveSibling("missing")), consume);
                    }
                }""");
        assertThat(rig.run(code).find("error_code")).hasValue("ENOENT");
    }

    @ParameterizedTest
    @ValueSource(strings = {"concurrency=1", "walk=true\nkeep=true\nwork=5\nlatency_ms=1\nfail=1"})
    void readIsScheduledLikeABuiltInStyle(String fields) throws Exception {
        assertThat(answer(rig.run(rig.members(READ), fields))).isEqualTo(answer(rig.runBuiltIn(fields)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"""
                static ByteBuffer read(Path path) throws IOException {
                    byte[] bytes = Files.readAllBytes(path);
                    return ByteBuffer.allocateDirect(bytes.length + 2).put((byte) 9).put(bytes).flip().position(1);
                }""", """
                static byte[][] readAll(Collection<Path> paths) throws IOException {
                    var all = new ArrayList<byte[]>();
                    for (Path path : paths) all.add(Files.readAllBytes(path));
                    return all.toArray(byte[][]::new);
                }""", """
                static byte[] read(Path path) { return null; }
                protected static long readEach(List<? extends Path> paths, BiConsumer<Integer, ? super byte[]> consume)
                        throws IOException {
                    for (int i = paths.size() - 1; i >= 0; i--) consume.accept(i, Files.readAllBytes(paths.get(i)));
                    return 0;
                }"""})
    void takesEachFunctionInItsOtherForms(String members) throws Exception {
        assertThat(answer(rig.run(rig.members(members), "walk=true"))).isEqualTo(answer(rig.runBuiltIn()));
    }

    @Test
    void describesOnlyTheCodeAndTakesTurns() throws Exception {
        JavaCode one = rig.members(READ);
        assertThat(rig.run(one, "task=describe").format())
                .contains("styles=code\n", "code.api=read\n", "code.concurrency=limited\n")
                .contains("code.supports=read,text,json,hash,stat,walk,keep,latency,work,failures\n")
                .doesNotContain("shares_process", "style.sync");
        JavaCode all = rig.members(READ + READ_ALL.formatted(""));
        assertThat(rig.run(all, "task=describe").format())
                .contains(
                        "code.api=readAll\n",
                        "code.concurrency=auto\n",
                        "supports=read,text,json,hash,stat,walk,keep,work\n");
        Fields turn = rig.run(all, "task=turns", "commands=" + rig.write("commands", "1 1000000 1 0 code\n"));
        assertThat(turn.find("tally")).isEqualTo(rig.runBuiltIn().find("tally"));
        assertThat(turn.find("odd_passes")).hasValue("0");
    }

    @Test
    void callsTheCodeWithoutReflectionOrLambdas() throws Exception {
        rig.run(rig.members(READ), "concurrency=1", "verify=false");
        // On macOS, reading the usage after the pass starts with ProcessHandle, and then links lambdas.
        assertThat(rig.log().split("java.lang.ProcessHandle ", 2)[0])
                .contains("Mine$$Adapter")
                .doesNotContain("jackson", "$$Lambda", "MethodHandleAccessor ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            my-reader.java | package a.b; public class Other { %s }
            a/b/Mine.java  | package a.b; record Helper(int read) {} interface Mine { %s }
            1 é.java       | %s
            Compact.java   | %s void main() {}
            """)
    void takesAnyKindOfSourceFile(String name, String source) throws Exception {
        rig.write("code/module-info.java", "module elsewhere { requires not.there; }");
        Path file = rig.write("code/" + name, "\uFEFF// é\r\n" + source.formatted(READ) + "\r\n");
        assertThat(answer(rig.run(rig.compile(file)))).isEqualTo(answer(rig.runBuiltIn()));
    }

    @Test
    void compilesOnlyTheSiblingsThatItUsesAndWritesNothingBesideThem() throws Exception {
        rig.write("code/b/Help.java", "package b; public class Help { public " + READ + " }");
        rig.write("code/a/before.java", "package a; class Mine { broken }");
        Path after = rig.write("code/a/after.java", """
                package a;
                class Mine { static byte[] read(java.nio.file.Path p) throws Exception { return b.Help.read(p); } }""");
        assertThat(answer(rig.run(rig.compile(after)))).isEqualTo(answer(rig.runBuiltIn()));
        try (Stream<Path> files = Files.walk(folder.resolve("code"))) {
            assertThat(files.filter(Files::isRegularFile)).hasSize(3);
        }
    }

    @Test
    void theUsersLibraryComesBeforeTheRunners() throws Exception {
        Path library = rig.compile(rig.write("library/JsonMapper.java", """
                package tools.jackson.databind.json;
                public class JsonMapper { public static Object read(java.nio.file.Path path) { return "own"; } }"""))
                .classPath()
                .getFirst();
        JavaCode code = rig.members(
                "static Object read(Path p) { return tools.jackson.databind.json.JsonMapper.read(p); }", library);
        assertThat(code.classPath()).hasSize(2).endsWith(library);
        assertThat(answer(rig.run(code, "op=json"))).startsWith("3,0,9,");

        Files.delete(library.resolve("tools/jackson/databind/json/JsonMapper.class"));
        assertThat(rig.run(code, "op=json").find("error").orElseThrow()).contains("NoSuchMethodError");
    }

    @Test
    void aClassThatIsMissingOnlyAtRunTimeIsAMissingPackage() throws Exception {
        JavaCode code = rig.members("static class Gone {} static Object read(Path p) { return new Gone(); }");
        Files.delete(code.classPath().getFirst().resolve("Mine$Gone.class"));
        assertThat(rig.run(code).find("mistake")).hasValue("no-package");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            NOT_LOADED  | Mine.java:1: error                       | static int read(Path p) { return p; }
            NOT_LOADED  | Mine.java:1: error                       | static int read(
            NO_PACKAGE  | org.absent                               | org.absent.Library library;
            NO_FUNCTION | static readAll(List<Path>)               | int other;
            NO_FUNCTION | non-static Mine.read(java.nio.file.Path) | void read(Path p) {}
            NO_FUNCTION | found private static Mine.read(          | private static void read(Path p) {}
            NO_FUNCTION | wanted static read(Path)                 | static void read(String p) {}
            NO_FUNCTION | wanted static readAll(List<Path>)        | static void read(Path p) {} static void readAll(List<String> p) {}
            NO_FUNCTION | wanted static readEach(                  | static void readEach(List<Path> p, BiConsumer<Path, String> c) {}
            """)
    void refusesWhatCannotBeCalled(Mistake mistake, String detail, String members) {
        assertRefused(() -> rig.members(members), mistake, detail);
    }

    @Test
    void refusesAnEmptyFileAndOneThatIsNotUtf8() throws IOException {
        Path file = rig.write("code/Mine.java", "");
        assertRefused(() -> rig.compile(file), Mistake.NO_FUNCTION, "wanted one of these");
        Files.writeString(file, "// é", ISO_8859_1);
        assertRefused(() -> rig.compile(file), Mistake.NOT_LOADED, "is not UTF-8");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            read | got-text     | static String read(Path p) { return ""; }
            text | got-bytes    | static byte[] read(Path p) { return new byte[0]; }
            json | got-bytes    | static Object readAll(List<Path> p) { return List.of(new byte[0]); }
            read | got-document | static Object read(Path p) { return Map.of(); }
            read | got-nothing  | static void read(Path p) {}
            read | got-nothing  | static Object readAll(List<Path> p) { return null; }
            text | got-other    | static int read(Path p) { return 1; }
            json | got-other    | static Object read(Path p) { return List.of(p); }
            read | got-other    | static Object readAll(List<Path> p) { return p.stream(); }
            text | extra        | static Object readAll(List<Path> p) { return List.of("", "", "", ""); }
            text | extra        | static void readEach(List<Path> p, BiConsumer<Integer, String> c) { try { c.accept(-1, ""); } catch (Exception e) {} }
            read | thrown       | static void readAll(List<Path> p) { p.set(0, p.get(1)); }
            """)
    void namesTheMistake(String op, String mistake, String members) throws Exception {
        Fields reply = rig.run(rig.members(members), "op=" + op);
        assertThat(reply.find("mistake")).hasValue(mistake);
        assertThat(reply.find("tally")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            run      | thrown     | static void read(Path p) { Integer.parseInt("x"); }
            run      | thrown     | static void readAll(List<Path> p) { Integer.parseInt("x"); }
            run      | thrown     | static void readAll(List<Path> p) throws Exception { new Thread(() -> Integer.parseInt("x")).start(); new CountDownLatch(1).await(); }
            describe | not-loaded | static int n = Integer.parseInt("x"); static void read(Path p) {}
            """)
    void anErrorHasTheUsersStackAndNotOurs(String task, String mistake, String members) throws Exception {
        Fields reply = rig.run(rig.members(members), "task=" + task);
        assertThat(reply.find("mistake")).hasValue(mistake);
        assertThat(reply.find("error").orElseThrow())
                .contains("NumberFormatException", "Integer.parseInt")
                .endsWith("(Mine.java:1)")
                .doesNotContain("readbench", "Adapter", "ExecutionException");
    }

    @Test
    void runningOutOfMemoryHasItsCode() throws Exception {
        JavaCode code = rig.members("static byte[] read(Path p) { return new byte[Integer.MAX_VALUE]; }");
        assertThat(rig.run(code).find("error_code")).hasValue("ENOMEM");
    }

    @Test
    void itemizesWhatWasSkippedAndReordered() throws Exception {
        String[] right = rig.runBuiltIn("itemize=true")
                .find("verify_results")
                .orElseThrow()
                .split(",", -1);
        JavaCode code = rig.members(READ_ALL.formatted("Collections.reverse(all); all.set(1, null);"));
        Fields reply = rig.run(code, "itemize=true");
        assertThat(reply.find("verify_results"))
                .hasValue(String.join(",", "0", right[7], right[8], "2", right[1], right[2]));
        assertThat(reply.find("verify_late")).hasValue("0");
    }

    @Test
    void aResultAfterTheReturnCountsInNoTally() throws Exception {
        JavaCode code = rig.members("""
                static BiConsumer<Integer, String> first;
                static void readEach(List<Path> paths, BiConsumer<Integer, String> consume) {
                    consume.accept(0, "");
                    if (first == null) {
                        first = consume;
                        return;
                    }
                    first.accept(1, "for the pass before");
                    Thread caller = Thread.currentThread();
                    new Thread(() -> {
                        while (caller.getState() != Thread.State.TIMED_WAITING) Thread.onSpinWait();
                        consume.accept(2, "late");
                    }).start();
                }""");
        Fields reply = rig.run(code, "op=text", "itemize=true");
        assertThat(reply.format()).contains("verify_tally=1,0,0,", "verify_results=0,0,0\n", "verify_late=1\n");
    }

    private static void assertRefused(ThrowingCallable compile, Mistake mistake, String detail) {
        assertThatThrownBy(compile)
                .hasMessageStartingWith(mistake.failure("").summary())
                .hasMessageContaining(detail);
    }
}
