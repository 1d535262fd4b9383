package readbench.core.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import readbench.core.Home;
import readbench.core.launch.CachedText;
import readbench.core.launch.Digests;
import readbench.core.launch.LocalLauncher;
import readbench.core.launch.MissingRuntimeException;
import readbench.core.measure.LaunchedRuntime;
import readbench.core.plan.Availability;
import readbench.core.protocol.Description;
import readbench.core.protocol.Fields;
import readbench.core.runtime.Kind;
import readbench.core.runtime.RuntimeSpec;
import readbench.core.store.Scratch;
import readbench.report.model.Place;

/** Asks the runtimes on this machine to describe themselves. */
final class RuntimeSearch {
    private RuntimeSearch() {}

    /** @param remembered whether an earlier answer from the same executable and runner will do */
    static Map<RuntimeSpec, Availability> of(Home home, List<RuntimeSpec> runtimes, boolean remembered)
            throws IOException {
        Map<RuntimeSpec, Availability> found = new LinkedHashMap<>();
        try (Scratch scratch = Scratch.create(home, Optional.empty());
                LocalLauncher launcher = new LocalLauncher(home, scratch.path(), Long.MAX_VALUE)) {
            for (RuntimeSpec runtime : runtimes) {
                try {
                    found.put(
                            runtime,
                            runtime.image() != null
                                    ? new Availability.Missing(Place.DOCKER, "runs in " + runtime.image())
                                    : new Availability.Ready(
                                            Place.LOCAL, describe(home, runtime, launcher, remembered)));
                } catch (MissingRuntimeException e) {
                    found.put(runtime, new Availability.Missing(Place.LOCAL, String.valueOf(e.getMessage())));
                }
            }
        }
        return found;
    }

    private static Description describe(Home home, RuntimeSpec runtime, LocalLauncher launcher, boolean remembered)
            throws IOException, MissingRuntimeException {
        Path runners = home.runners();
        String key = Digests.sha256(
                List.of(runtime.toString(), launcher.identify(runtime).cacheKey()),
                runners.resolve("java/runner.jar"),
                runners.resolve("graaljs/runner.jar"),
                runners.resolve("js"),
                runners.resolve("go"));
        CachedText cached = CachedText.in(home, "described", key);
        // A user's command or wrapper may start a different program while its own file stays the same.
        boolean usersOwn = runtime.kind() == Kind.CUSTOM || runtime.executable() != null;
        Optional<String> earlier = remembered && !usersOwn ? cached.read() : Optional.empty();
        if (earlier.isPresent()) {
            return Description.of(Fields.parse(earlier.get()));
        }
        LaunchedRuntime started = LaunchedRuntime.of(runtime, Place.LOCAL, launcher, false, Set.of());
        cached.write(started.answer().format());
        return started.description();
    }
}
