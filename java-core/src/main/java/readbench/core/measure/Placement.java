package readbench.core.measure;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import readbench.core.UsageException;
import readbench.core.runtime.Kind;
import readbench.core.runtime.RuntimeSpec;
import readbench.core.settings.Options;
import readbench.core.settings.Request;
import readbench.core.settings.Settings;
import readbench.report.model.Cache;

/**
 * Where a request's runtimes are to run. It follows from the request alone.
 *
 * @param contained the runtimes for containers; the rest run locally
 * @param optional whether they may run locally instead, when containers cannot be had
 * @param announcement the line that tells the user
 */
record Placement(List<RuntimeSpec> contained, boolean optional, String announcement) {
    static Placement of(Request request) {
        Settings settings = request.settings();
        Optional<String> whyLocal = whyLocal(request);
        List<RuntimeSpec> contained = request.runtimes().stream()
                .filter(runtime -> runtime.image() != null || (whyLocal.isEmpty() && !onThisMachine(runtime)))
                .toList();
        boolean all = contained.size() == request.runtimes().size();
        if (settings.has(Options.CPUS) && !all) {
            throw new UsageException(settings.origin(Options.CPUS)
                    + " limits containers, and not every runtime is in one; add --where docker");
        }
        if (contained.isEmpty()) {
            return new Placement(
                    contained,
                    false,
                    "Running locally: " + whyLocal.orElse("every runtime is an executable of this machine") + ".");
        }
        if (cold(request)) {
            throw new UsageException("--cache cold cannot be confirmed inside a container; use --where local");
        }
        if (settings.has(Options.DATA_DIR)) {
            throw new UsageException(settings.origin(Options.DATA_DIR)
                    + " picks a disk of this machine, and containers read the engine's; use --where local");
        }
        boolean auto = settings.get(Options.WHERE) == Options.Where.AUTO;
        return new Placement(
                contained,
                auto && !settings.has(Options.CPUS) && contained.stream().allMatch(runtime -> runtime.image() == null),
                all
                        ? "Running in containers: " + (auto ? "a Docker engine answers." : "as asked.")
                        : "Running " + contained.stream().map(RuntimeSpec::name).collect(Collectors.joining(", "))
                                + " in containers, as asked, and the rest locally: "
                                + whyLocal.orElse("they are executables of this machine") + ".");
    }

    private static Optional<String> whyLocal(Request request) {
        Options.Where where = request.settings().get(Options.WHERE);
        if (where != Options.Where.AUTO) {
            return Optional.of("as asked").filter(_ -> where == Options.Where.LOCAL);
        }
        Stream<String> options = Stream.of(Options.CODE, Options.DIR, Options.FILES_FROM, Options.DATA_DIR)
                .filter(option -> request.experiments().stream()
                        .anyMatch(experiment -> experiment.settings().has(option)))
                .map(option -> "--" + option.name());
        Stream<String> runtimes = request.runtimes().stream()
                .filter(Placement::onThisMachine)
                .map(runtime -> "the runtime " + runtime.name());
        return Stream.of(options, Stream.of("--cache cold").filter(_ -> cold(request)), runtimes)
                .flatMap(Function.identity())
                .findFirst()
                .map(cause -> "that is the default with " + cause);
    }

    private static boolean cold(Request request) {
        return request.experiments().stream()
                .anyMatch(experiment -> experiment.settings().all(Options.CACHE).contains(Cache.COLD));
    }

    private static boolean onThisMachine(RuntimeSpec runtime) {
        return runtime.image() == null && (runtime.executable() != null || runtime.kind() == Kind.CUSTOM);
    }
}
