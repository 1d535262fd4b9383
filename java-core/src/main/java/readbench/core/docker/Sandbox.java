package readbench.core.docker;

import com.github.dockerjava.api.command.CreateContainerCmd;
import com.github.dockerjava.api.model.Capability;
import com.github.dockerjava.api.model.HealthCheck;
import com.github.dockerjava.api.model.HostConfig;
import com.github.dockerjava.api.model.Info;
import com.github.dockerjava.api.model.LogConfig;
import com.github.dockerjava.api.model.Mount;
import com.github.dockerjava.api.model.MountType;
import com.github.dockerjava.api.model.VolumeOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import readbench.core.UsageException;
import readbench.core.launch.MissingRuntimeException;

/**
 * What every container of a run may use and see.
 *
 * @param subMounts mounts below the user's roots, each bound read-only by itself
 */
record Sandbox(
        User user,
        @Nullable Double cpus,
        long memoryBytes,
        List<Path> userRoots,
        List<Path> codeRoots,
        List<Path> subMounts) {
    /** Where the volume that all runtimes share is mounted. */
    static final String VOLUME = "/readbench";

    private static final String BINDS = "/readbench-files/";
    private static final long LEAST_MEMORY_BYTES = 6L << 20;
    private static final double LEAST_CPUS = 0.01;

    static Sandbox of(DockerOptions options, Engine engine) throws MissingRuntimeException {
        Info info = engine.info();
        List<Path> roots = options.userRoots().stream().distinct().toList();
        List<Path> bound = bound(roots, options.codeRoots());
        if (engine.endpoint().remote() && !bound.isEmpty()) {
            throw new UsageException("the Docker engine at " + engine.endpoint().uri()
                    + " is remote and cannot see your files; use --where local");
        }
        Double cpus = options.cpus();
        if (cpus != null && (cpus < LEAST_CPUS || cpus > Objects.requireNonNull(info.getNCPU()))) {
            throw new UsageException(
                    "--cpus must be from " + LEAST_CPUS + " to " + info.getNCPU() + ", all that the Docker engine has");
        }
        Long memory = options.memoryBytes();
        if (memory != null && memory < LEAST_MEMORY_BYTES) {
            throw new UsageException("--memory must be at least 6MiB, the least that Docker allows");
        }
        if (memory != null && Boolean.FALSE.equals(info.getMemoryLimit())) {
            throw new MissingRuntimeException("this Docker engine cannot limit memory, which --memory asks for");
        }
        long ceiling = Objects.requireNonNull(info.getMemTotal()) / 4 * 3;
        try {
            return new Sandbox(
                    User.on(engine),
                    cpus,
                    memory == null ? ceiling : memory,
                    roots,
                    options.codeRoots(),
                    SubMounts.leftWritable(bound, info));
        } catch (IOException e) {
            throw new MissingRuntimeException("cannot list this machine's mounts: " + Failures.cause(e));
        }
    }

    /** Where a container sees one of the user's roots. Not at its own path, which could hide the image's files. */
    String seen(Path userRoot) {
        int index = bound(userRoots, codeRoots).indexOf(userRoot);
        if (index < 0) {
            throw new IllegalArgumentException(userRoot + " was not among the roots to bind");
        }
        return BINDS + index;
    }

    /**
     * Where a container sees a path in one of the code's folders. It uses the outermost folder that holds the path, so
     * that the code can reach the most files around it.
     */
    String seenByCode(Path path) {
        Path root = codeRoots.stream()
                .filter(path::startsWith)
                .min(Comparator.comparingInt(Path::getNameCount))
                .orElseThrow();
        return Path.of(seen(root)).resolve(root.relativize(path)).toString();
    }

    void confine(CreateContainerCmd container, Ownership ownership) {
        HostConfig host = HostConfig.newHostConfig()
                .withNetworkMode("none")
                .withCapDrop(Capability.ALL)
                // SELinux would otherwise deny the binds, and relabelling them would change the user's files.
                .withSecurityOpts(
                        bound(userRoots, codeRoots).isEmpty()
                                ? List.of("no-new-privileges")
                                : List.of("no-new-privileges", "label=disable"))
                .withGroupAdd(user.groups())
                .withReadonlyRootfs(true)
                .withTmpFs(Map.of("/tmp", "exec,mode=1777"))
                .withMounts(mounts(ownership))
                .withMemory(memoryBytes)
                .withMemorySwap(memoryBytes)
                .withLogConfig(new LogConfig(LogConfig.LoggingType.NONE))
                .withInit(false)
                .withAutoRemove(true);
        if (cpus != null) {
            // Under a quota alone, threads would run on every CPU and then stall, as on no real machine.
            host.withNanoCPUs(Math.round(cpus * 1e9)).withCpusetCpus("0-" + ((int) Math.ceil(cpus) - 1));
        }
        container
                .withHostConfig(host)
                .withUser(user.uid() + ":" + user.gid())
                .withHealthcheck(new HealthCheck().withTest(List.of("NONE")));
    }

    private List<Mount> mounts(Ownership ownership) {
        List<Mount> mounts = new ArrayList<>();
        mounts.add(new Mount()
                .withType(MountType.VOLUME)
                .withSource(ownership.volume())
                .withTarget(VOLUME)
                .withVolumeOptions(new VolumeOptions().withNoCopy(true).withLabels(ownership.labels())));
        for (Path root : bound(userRoots, codeRoots)) {
            mounts.add(readOnlyBind(root, seen(root)));
            subMounts.stream()
                    .filter(mount -> SubMounts.isBelow(mount, root))
                    .forEach(mount -> mounts.add(readOnlyBind(mount, seen(root) + "/" + root.relativize(mount))));
        }
        return mounts;
    }

    private static List<Path> bound(List<Path> userRoots, List<Path> codeRoots) {
        return Stream.concat(userRoots.stream(), codeRoots.stream()).distinct().toList();
    }

    private static Mount readOnlyBind(Path source, String target) {
        return new Mount()
                .withType(MountType.BIND)
                .withSource(source.toString())
                .withTarget(target)
                .withReadOnly(true);
    }
}
