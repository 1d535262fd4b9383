package readbench.core.launch;

import static java.util.concurrent.TimeUnit.SECONDS;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import readbench.core.Home;
import readbench.core.protocol.Fields;
import readbench.core.protocol.RunnerException;
import readbench.core.runtime.Code;
import readbench.core.runtime.Language;

/** Compiles Java code and runs it on the installed runner, over three JSON files. */
final class JavaCodeRig {
    static final List<String> CONTENTS = List.of("\uFEFF[\"é\",1]", "{\"a\":\"bc\"}", "null");

    private static final String IMPORTS = "import module java.base; ";
    private static final String DEFAULTS = """
            task=run
            op=read
            concurrency=2
            latency_ms=0
            work=0
            verify=true
            """;

    private final Home home = Home.current();
    private final Path folder;
    private final Path paths;

    JavaCodeRig(Path folder) throws IOException {
        this.folder = folder;
        var names = new StringBuilder();
        for (int index = 0; index < CONTENTS.size(); index++) {
            names.append(write("files/" + index, CONTENTS.get(index))).append('\0');
        }
        paths = write("paths", names.toString());
    }

    Path write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    /** The members start on line 1 of Mine.java. */
    JavaCode members(String members, Path... classPath) throws IOException, RunnerException {
        return compile(write("code/Mine.java", IMPORTS + "class Mine { " + members + " }"), classPath);
    }

    JavaCode compile(Path file, Path... classPath) throws IOException, RunnerException {
        var code = new Code("mine", file, Language.JAVA, List.of(classPath));
        return JavaCode.compile(code, home, Files.createTempDirectory(folder, "classes"));
    }

    Fields run(JavaCode code, String... fields) throws IOException, InterruptedException {
        return launch(code.classPath(), "style=code\ncode=" + code.className() + "\n" + String.join("\n", fields));
    }

    Fields runBuiltIn(String... fields) throws IOException, InterruptedException {
        return launch(List.of(), "style=sync\n" + String.join("\n", fields));
    }

    /** What the JVM printed in the latest run, with the classes that it loaded. */
    String log() throws IOException {
        return Files.readString(folder.resolve("log"));
    }

    static String answer(Fields reply) {
        assertThat(reply.find("error")).isEmpty();
        return List.of("tally", "verify_tally", "verify_crc").stream()
                .map(key -> reply.find(key).orElseThrow())
                .collect(joining(" "));
    }

    private Fields launch(List<Path> classPath, String fields) throws IOException, InterruptedException {
        Path job = write("job", DEFAULTS + "paths=" + paths + "\nroot=" + folder.resolve("files") + "\n" + fields);
        Path result = folder.resolve("result");
        var command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-Xlog:class+load"));
        command.addAll(JavaCode.arguments(
                classPath.stream().map(Path::toString).toList(), home.runners().toString()));
        command.addAll(List.of(job.toString(), result.toString()));
        Process runner = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile())
                .start();
        try {
            assertThat(runner.waitFor(60, SECONDS)).as("the runner has ended").isTrue();
        } finally {
            runner.destroyForcibly();
        }
        return Fields.parse(Files.readString(result));
    }
}
