package readbench.core.launch;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import readbench.core.runtime.Kind;
import readbench.core.runtime.RuntimeSpec;

/** The command that starts a runner, wherever it runs. The job and result files follow it. */
public final class RunnerCommand {
    private RunnerCommand() {}

    /**
     * @param executable the runtime's executable; for Go, the built runner
     * @param runners the installation's {@code runners} folder, as the runner sees it
     * @param aotCache the file of GraalJS's {@link AotCache}, if it is to use one
     */
    public static List<String> of(RuntimeSpec runtime, String executable, String runners, Optional<String> aotCache) {
        String script = runners + "/js/runner.js";
        List<String> flags = runtime.flags();
        return switch (runtime.kind()) {
            case JAVA -> join(List.of(executable), flags, List.of("-jar", runners + "/java/runner.jar"));
            case GRAALJS, GRAALJS_JIT ->
                join(
                        aotCache.map(file -> List.of(executable, "-XX:AOTCache=" + file, "-Dreadbench.aot=true"))
                                .orElse(List.of(executable)),
                        flags,
                        GraalJsArguments.of(runtime.kind() == Kind.GRAALJS_JIT, runners + "/graaljs", script));
            case NODE -> join(List.of(executable), flags, List.of(script));
            // Bun would load the working directory's bunfig.toml, .env and tsconfig.json, and download a missing
            // package. A later flag wins.
            case BUN ->
                join(
                        List.of(
                                executable,
                                "--no-install",
                                "--config=/dev/null",
                                "--env-file=/dev/null",
                                "--tsconfig-override=/dev/null"),
                        flags,
                        List.of(script));
            // Sloppy imports resolve the user's TypeScript as tsc does: "./util.js" and "./util" find util.ts.
            case DENO ->
                join(
                        join(
                                List.of(executable),
                                runtime.kind().scriptArguments(),
                                List.of("--unstable-sloppy-imports")),
                        flags,
                        List.of(script));
            case GO -> List.of(executable); // Its flags went to go build.
            case CUSTOM ->
                join(
                        List.of(executable),
                        flags,
                        runtime.command().subList(1, runtime.command().size()));
        };
    }

    /** @param classPath of the user's compiled code and its libraries, as the runner sees them */
    public static List<String> ofJavaCode(
            RuntimeSpec runtime, String executable, String runners, List<String> classPath) {
        return join(List.of(executable), runtime.flags(), JavaCode.arguments(classPath, runners));
    }

    private static List<String> join(List<String> start, List<String> flags, List<String> end) {
        return Stream.of(start, flags, end).flatMap(List::stream).toList();
    }
}
