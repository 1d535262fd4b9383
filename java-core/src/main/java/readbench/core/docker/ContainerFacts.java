package readbench.core.docker;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import readbench.core.launch.MissingRuntimeException;
import readbench.core.protocol.Fields;

/**
 * A container as seen from inside.
 *
 * @param fineClock whether its {@code date} tells nanoseconds
 * @param fileSystem of the first folder of files
 * @param cpuSet the CPUs that it may run on, as a kernel CPU list such as {@code 0-3,8}
 */
record ContainerFacts(
        String executable,
        @Nullable String sha256,
        boolean fineClock,
        String fileSystem,
        String cpuSet,
        Map<String, String> facts) {
    private static final Duration TIMEOUT = Duration.ofMinutes(1);

    static ContainerFacts of(RuntimeContainer container, String base, String program, Sandbox sandbox)
            throws IOException, TimeoutException, MissingRuntimeException {
        boolean bound = !sandbox.userRoots().isEmpty();
        List<String> arguments = new ArrayList<>(List.of(program));
        arguments.addAll(bound ? sandbox.userRoots().stream().map(sandbox::seen).toList() : List.of(Sandbox.VOLUME));
        Fields seen = Fields.parse(container.shell().call("survey " + Shell.quote(arguments), TIMEOUT));
        if (seen.text("executable").isEmpty()) {
            throw new MissingRuntimeException("the image " + base + " has no " + program + " on its PATH");
        }
        boolean fineClock =
                seen.text("now").matches("\\d{19}") && !seen.text("now").endsWith("000000000");

        Map<String, String> facts = new LinkedHashMap<>();
        facts.put("image", base);
        facts.put("image id", container.getDockerImageName());
        facts.put("mount", bound ? "bind, read-only" : "volume");
        facts.put(
                "file system",
                String.join(", ", seen.list("file_systems").stream().distinct().toList()));
        facts.put("kernel", seen.text("kernel"));
        facts.put("CPU set", seen.text("cpu_set"));
        facts.put("CPU limit", cpuLimit(seen.text("cpu_quota"), seen.text("cpu_period")));
        facts.put("memory limit", seen.text("memory").matches("\\d{1,18}") ? seen.text("memory") + " bytes" : "none");
        if (!fineClock) {
            facts.put("start-up clock", "a file's time, up to 10 ms early: this image's date tells no nanoseconds");
        }
        String sha256 = seen.text("sha256").split(" ", -1)[0];
        return new ContainerFacts(
                seen.text("executable"),
                sha256.isEmpty() ? null : sha256,
                fineClock,
                seen.list("file_systems").stream().findFirst().orElse("unknown"),
                seen.text("cpu_set"),
                facts);
    }

    /**
     * Returns whether a quota of {@code cpus} can run out, which takes more CPUs than that. An engine without the cpuset
     * controller, such as a rootless one, discards the requested CPU set.
     */
    boolean canExhaustQuota(double cpus) {
        return cpuSet.isEmpty()
                || cpus
                        < Stream.of(cpuSet.split(","))
                                .map(range -> range.split("-"))
                                .mapToInt(
                                        ends -> Integer.parseInt(ends[ends.length - 1]) - Integer.parseInt(ends[0]) + 1)
                                .sum();
    }

    private static String cpuLimit(String quota, String period) {
        return quota.matches("\\d+") ? Double.toString(Double.parseDouble(quota) / Long.parseLong(period)) : "none";
    }
}
