package readbench.report.model;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A runtime as its runner saw it. One that is missing has no version and no styles.
 *
 * @param engine the execution mode or collector that it reported
 * @param env the variables that the variant sets, and any other that tunes this runtime
 * @param openFiles the open-file limit in force
 * @param facts further settings by name, such as a container's image id, mount type and limits
 */
public record RuntimeInfo(
        String name,
        String kind,
        Place where,
        @Nullable String version,
        @Nullable String engine,
        @Nullable String executableSha256,
        List<String> flags,
        Map<String, String> env,
        @Nullable Long openFiles,
        Map<String, String> facts,
        List<Style> styles) {
    /** Whether its file calls and event loop are Readbench's own. */
    public boolean bridged() {
        return kind.startsWith("graaljs");
    }

    /** The variant's flags, then its variables as NAME=value. */
    public List<String> settings() {
        return Stream.concat(
                        flags.stream(),
                        new TreeMap<>(env).entrySet().stream().map(set -> set.getKey() + "=" + set.getValue()))
                .toList();
    }
}
