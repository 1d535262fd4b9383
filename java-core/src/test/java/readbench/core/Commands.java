package readbench.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.condition.OS;

/** Other programs, for setting a scene or giving a second opinion. */
public final class Commands {
    private Commands() {}

    /** Returns what a command printed, and fails unless it succeeds. */
    public static String run(String... command) throws IOException {
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.onExit().join().exitValue()).as(output).isZero();
        return output;
    }

    /** Skips the test without the program, except in CI, where it fails. */
    public static void need(String program) {
        boolean found = Stream.of(System.getenv("PATH").split(":"))
                .anyMatch(folder -> Files.isExecutable(Path.of(folder, program)));
        assertThat(found || !"true".equals(System.getenv("CI")))
                .as(program + " is installed")
                .isTrue();
        Assumptions.assumeTrue(found, program + " is not installed");
    }

    /**
     * Returns the executable that .ci/run links as {@code ROLE-PROGRAM} in READBENCH_RUNTIMES. Without that variable,
     * outside CI, the program on the PATH substitutes for the pinned role, and any other role skips the test.
     */
    public static Path findRuntime(String role, String program) throws IOException {
        String runtimes = System.getenv("READBENCH_RUNTIMES");
        if (runtimes != null) {
            return Path.of(runtimes, role + "-" + program);
        }
        assertThat(System.getenv("CI")).as("CI, without READBENCH_RUNTIMES").isNotEqualTo("true");
        Assumptions.assumeTrue(role.equals("pinned"), "READBENCH_RUNTIMES is not set");
        need(program);
        return Path.of(run("sh", "-c", "command -v " + program).strip());
    }

    /** Mounts a tmpfs of {@code size} at {@code directory}, or skips the test. The caller unmounts it. */
    public static void mountTmpfs(Path directory, String size) throws IOException {
        Assumptions.assumeTrue(root() && OS.LINUX.isCurrentOs(), "mounting a tmpfs needs root on Linux");
        run("mount", "-t", "tmpfs", "-o", "size=" + size, "tmpfs", directory.toString());
    }

    public static boolean root() {
        return System.getProperty("user.name").equals("root");
    }

    /** Runs a class in a new JVM, to which permissions apply even when the tests run as root. */
    public static String unprivileged(Class<?> main, Path argument) throws IOException {
        List<String> command = new ArrayList<>();
        if (root()) {
            need("setpriv");
            command.addAll(List.of("setpriv", "--bounding-set=-all", "--inh-caps=-all"));
        }
        command.addAll(List.of(
                System.getProperty("java.home") + "/bin/java",
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName(),
                argument.toString()));
        return run(command.toArray(String[]::new));
    }
}
