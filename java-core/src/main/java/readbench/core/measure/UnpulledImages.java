package readbench.core.measure;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import readbench.core.launch.Launcher;
import readbench.core.launch.MissingRuntimeException;
import readbench.core.plan.Availability;
import readbench.core.runtime.Kind;
import readbench.core.runtime.RuntimeSpec;
import readbench.report.model.Place;

/** The images that a real run would pull, and a dry run does not. Their runners cannot be asked for their styles. */
final class UnpulledImages {
    private final Console console;
    private final Map<String, String> byRuntime = new HashMap<>();

    UnpulledImages(Console console) {
        this.console = console;
    }

    void add(RuntimeSpec runtime, String image) {
        if (!byRuntime.containsValue(image)) {
            console.say("Would pull " + image + ".");
        }
        byRuntime.put(runtime.name(), image);
    }

    boolean has(RuntimeSpec runtime) {
        return byRuntime.containsKey(runtime.name());
    }

    void clear() {
        byRuntime.clear();
    }

    /**
     * This machine's runtime of the same kind. A command, flags and variables are for the image, and are not run here.
     */
    Optional<LaunchedRuntime> substitute(RuntimeSpec runtime, Launcher local) throws IOException {
        try {
            return runtime.kind() == Kind.CUSTOM
                    ? Optional.empty()
                    : Optional.of(
                            LaunchedRuntime.of(RuntimeSpec.of(runtime.kind()), Place.DOCKER, local, false, Set.of()));
        } catch (MissingRuntimeException e) {
            return Optional.empty();
        }
    }

    Availability unlisted(RuntimeSpec runtime) {
        return new Availability.Missing(
                Place.DOCKER,
                "in this dry run only: its styles are unknown until " + byRuntime.get(runtime.name()) + " is pulled");
    }
}
