package readbench.core.docker;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import readbench.core.Home;
import readbench.core.launch.AotCache;
import readbench.core.runtime.Kind;
import readbench.core.runtime.RuntimeSpec;

/**
 * How a runtime's image is built.
 *
 * @param inputs the Dockerfile, then the folders that it copies
 * @param arguments the build arguments, the base among them
 */
record ImageBuild(String name, String base, List<Path> inputs, Map<String, String> arguments) {
    /** Where the Dockerfiles put the installation's runners. */
    static final String RUNNERS = "/opt/readbench/runners";

    static final String AOT_CACHE = "/opt/readbench/graaljs.aot";

    private static final Pattern PINNED_BASE = Pattern.compile("(?m)^ARG (\\w+_IMAGE)=(\\S+)$");

    private static final Pattern COPIED = Pattern.compile("(?m)^COPY (runners/\\S+)");

    /** The variables that change what Go compiles. No other may be a build argument, which an image's history keeps. */
    private static final Pattern GO_BUILD_VARIABLE = Pattern.compile(
            "GO(EXPERIMENT|FLAGS|FIPS140|ROOT|TOOLCHAIN|OS|ARCH|386|AMD64|ARM|ARM64|PPC64|RISCV64|_EXTLINK_ENABLED)"
                    + "|CGO_(ENABLED|(C|CPP|CXX|LD)FLAGS)|CC|CXX");

    /**
     * The base is the runtime's own image, or else READBENCH_ and the argument's name, or else the Dockerfile's pin.
     */
    static ImageBuild of(RuntimeSpec runtime, Home home, Map<String, String> env) throws IOException {
        String name = runtime.kind().image();
        Path dockerfile = home.root().resolve("containers/" + name + ".Dockerfile");
        String text = Files.readString(dockerfile);
        Matcher pin = PINNED_BASE.matcher(text);
        if (!pin.find()) {
            throw new IOException(dockerfile + " pins no base image");
        }
        String override = env.getOrDefault("READBENCH_" + pin.group(1), "");
        String usual = override.isEmpty() ? pin.group(2) : override;
        String base = runtime.image() == null ? usual : runtime.image();

        Map<String, String> arguments = new TreeMap<>(Map.of(pin.group(1), base));
        if (runtime.kind().build() == Kind.Build.EXECUTABLE) {
            arguments.put("BUILD_FLAGS", Shell.quote(runtime.flags()));
            Map<String, String> variables = new TreeMap<>(runtime.env());
            variables.keySet().removeIf(GO_BUILD_VARIABLE.asMatchPredicate().negate());
            arguments.put("BUILD_ENV", Shell.assignments(variables));
        }
        if (text.contains("ARG AOT_TRAINING")) {
            arguments.put("AOT_TRAINING", Shell.quote(AotCache.training(RUNNERS, AOT_CACHE, "/tmp/aot-paths")));
        }
        List<Path> inputs = Stream.concat(
                        Stream.of(dockerfile),
                        COPIED.matcher(text).results().map(line -> home.root().resolve(line.group(1))))
                .toList();
        return new ImageBuild(name, base, inputs, arguments);
    }
}
