package readbench.core.launch;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import readbench.core.protocol.Failure;
import readbench.core.protocol.Mistake;
import readbench.core.runtime.Code;

/**
 * A build of the Go runner with the user's code in it, by {@code runners/go/builder}. The strings are paths as the Go
 * toolchain sees them, which in a container differ from this machine's.
 *
 * @param file the path of {@code code.file()}
 * @param runnerSource the installation's {@code runners/go}
 * @param buildDirectory writable, and used by no other build
 */
public record GoCode(Code code, String file, String runnerSource, String buildDirectory) {
    /** The name of the executable that a successful build leaves in {@code buildDirectory}. */
    public static final String BINARY_NAME = "runner";

    private static final Pattern OUR_LINES =
            Pattern.compile("(?m)^(# |package \\S*/readbench-runner$|\\S*readbench-runner/\\S* ).*\\n?");
    private static final Pattern NO_PACKAGE = Pattern.compile("no required module provides|cannot find module"
            + "|missing go\\.sum entry|updates to go\\.(mod|sum) needed|is not in std|module lookup disabled"
            + "|inconsistent vendoring|replacement directory .* does not exist|: (reading|Get) \"?(https?|file):"
            + "|unrecognized import path|reading .*go\\.mod: ");

    /** @param flags for {@code go build} */
    public List<String> createCommand(String goExecutable, List<String> flags) {
        String otherReaders = code.otherReaders().stream()
                .map(path -> String.valueOf(path.getFileName()))
                .collect(Collectors.joining("/"));
        return Stream.of(
                        List.of(goExecutable, "run", "-C", runnerSource, "-buildvcs=false", "./builder"),
                        List.of(goExecutable, file, code.file().toString(), otherReaders, buildDirectory),
                        flags)
                .flatMap(List::stream)
                .toList();
    }

    /** Returns the variables that override those with which the plain runner is built. */
    public Map<String, String> getEnvironment() {
        // Go ignores a go.mod in TMPDIR itself, which is where the user's file may be.
        return Map.of("GOWORK", "off", "TMPDIR", buildDirectory);
    }

    /** @param output all that a failed build printed */
    public static Failure parseFailure(String output) {
        for (Mistake mistake : Mistake.values()) {
            String prefix = mistake.word() + ": ";
            if (output.startsWith(prefix)) {
                return mistake.failure(output.substring(prefix.length()).strip());
            }
        }
        String shown = OUR_LINES.matcher(output).replaceAll("").strip();
        if (output.contains("contents.go") && output.contains("cannot use generic function")) {
            return Mistake.NO_FUNCTION.failure("the function is generic, but must name the type of its results");
        }
        if (output.contains("go.sum is part of the overlay")) {
            return Mistake.NO_PACKAGE.failure("go.sum or go.work.sum lacks checksums; run go mod tidy in its module");
        }
        if (output.contains("build constraints exclude all")) {
            return Mistake.UNSUPPORTED.failure(shown + "\nIf it uses cgo, add a variant of go with CGO_ENABLED=1.");
        }
        Mistake mistake = NO_PACKAGE.matcher(output).find()
                ? Mistake.NO_PACKAGE
                : output.contains("requires go >= ") ? Mistake.UNSUPPORTED : Mistake.NOT_LOADED;
        return mistake.failure(shown.isEmpty() ? output.strip() : shown);
    }
}
