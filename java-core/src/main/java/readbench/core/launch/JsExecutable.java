package readbench.core.launch;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import readbench.core.Home;
import readbench.core.protocol.Fields;
import readbench.core.runtime.RuntimeSpec;

/** Asks Node, Bun or Deno for its real executable, through identify.js, which also refuses an old version. */
final class JsExecutable {

    private JsExecutable() {}

    /** A file that the user named is returned as it is, even if it cannot answer. */
    static Path of(Path found, RuntimeSpec runtime, Home home, SetupCommands tools)
            throws IOException, MissingRuntimeException {
        boolean named = runtime.executable() != null;
        Fields answer;
        try {
            answer = ask(found, runtime, home, tools);
        } catch (MissingRuntimeException e) {
            if (named) {
                return found;
            }
            throw e;
        }
        if (answer.find("too_old").isPresent()) {
            throw new MissingRuntimeException(
                    answer.text("too_old") + "; " + runtime.kind().installHint());
        }
        return named
                ? found
                : answer.find("executable")
                        .map(Path::of)
                        .filter(Executables::runs)
                        .orElseThrow(() -> new MissingRuntimeException(
                                "the " + runtime.kind().program()
                                        + " on the PATH does not say where its executable is; name one with @PATH"));
    }

    private static Fields ask(Path found, RuntimeSpec runtime, Home home, SetupCommands tools)
            throws IOException, MissingRuntimeException {
        String script = home.runners().resolve("js/identify.js").toString();
        List<String> command = Stream.of(
                        List.of(found.toString()), runtime.kind().scriptArguments(), List.of(script))
                .flatMap(List::stream)
                .toList();
        // A variant's variables may choose the version. Options may hold paths relative to the working directory.
        Map<String, String> env = new HashMap<>(runtime.env());
        env.putAll(Map.of("NODE_OPTIONS", "", "BUN_OPTIONS", "", "NO_COLOR", "1"));
        return Fields.parse(tools.run(command, env, "it does not start").stream()
                .filter(line -> line.contains("="))
                .collect(joining("\n")));
    }
}
