package readbench.core.launch;

import java.util.ArrayList;
import java.util.List;

/** What a JVM needs to run a script in the GraalJS embedding. */
final class GraalJsArguments {
    private GraalJsArguments() {}

    static List<String> of(boolean compiled, String folder, String script) {
        // Truffle uses both, and the JVM warns of each unless it is told to expect them.
        List<String> arguments =
                new ArrayList<>(List.of("--enable-native-access=ALL-UNNAMED", "--sun-misc-unsafe-memory-access=allow"));
        arguments.add("-Xss8m"); // The interpreter's frames are large: 500 levels of JSON overflow the usual stack.
        if (compiled) {
            arguments.addAll(List.of(
                    "-XX:+UnlockExperimentalVMOptions",
                    "-XX:+EnableJVMCI",
                    "--upgrade-module-path=" + folder + "/compiler",
                    "-Dreadbench.compiled=true")); // The embedding then refuses to run without the compiler.
        } else {
            arguments.add("-Dtruffle.UseFallbackRuntime=true"); // Interprets on any JDK, even on GraalVM itself.
            // Intel Macs lack that library, and only compiling needs it.
            arguments.add("-Dpolyglotimpl.AttachLibraryFailureAction=ignore");
        }
        arguments.addAll(List.of("-jar", folder + "/runner.jar", script));
        return List.copyOf(arguments);
    }
}
