package readbench.core.install;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A program started as a user would start it, with what it prints kept in files. */
public record Command(Process process, Path out, Path err) {
    public static final Path HOME = Path.of(System.getProperty("readbench.home"));
    public static final Path CHECKOUT = Path.of(System.getProperty("readbench.checkout"));

    /** The smallest run that measures each runtime. */
    public static final List<String> TINY =
            List.of("--runs=1", "--quick", "--files=20", "--style=sync", "--pull=never");

    private static final int MOST_MINUTES = 10;

    /**
     * Starts it in the folder.
     *
     * @param env changes to our own environment; an empty value removes the variable
     * @param words a list among them stands for its items
     */
    public static Command start(Path folder, Map<String, String> env, Object... words) {
        try {
            Path logs = Files.createDirectories(HOME.resolveSibling("command-logs"));
            Path out = Files.createTempFile(logs, "", ".out");
            Path err = Files.createTempFile(logs, "", ".err");
            ProcessBuilder builder = new ProcessBuilder(flat(List.of(words)).toList())
                    .directory(folder.toFile())
                    .redirectOutput(out.toFile())
                    .redirectError(err.toFile());
            builder.environment().putAll(env);
            builder.environment().values().removeIf(String::isEmpty);
            Process process = builder.start();
            process.getOutputStream().close();
            return new Command(process, out, err);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Writes an executable shell script, and creates its directory. */
    public static void writeScript(Path file, String body) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, "#!/bin/sh\n" + body + "\n").toFile().setExecutable(true);
    }

    public int status() {
        try {
            return process.onExit()
                    .orTimeout(MOST_MINUTES, TimeUnit.MINUTES)
                    .join()
                    .exitValue();
        } finally {
            process.destroyForcibly();
        }
    }

    /** Waits for it to succeed, and returns its standard output. */
    public String output() {
        assertThat(status()).as(() -> stdout() + stderr()).isZero();
        return stdout();
    }

    public String stdout() {
        return read(out);
    }

    public String stderr() {
        return read(err);
    }

    private static Stream<String> flat(Object word) {
        return word instanceof List<?> list ? list.stream().flatMap(Command::flat) : Stream.of(word.toString());
    }

    private static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
