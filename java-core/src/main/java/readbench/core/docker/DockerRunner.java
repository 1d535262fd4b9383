package readbench.core.docker;

import java.io.EOFException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;
import readbench.core.launch.Exit;
import readbench.core.launch.LiveRunner;
import readbench.core.launch.Runner;
import readbench.core.launch.RunnerCommand;
import readbench.core.launch.TreeProfile;
import readbench.core.protocol.CpuUse;
import readbench.core.protocol.Failure;
import readbench.core.protocol.Fields;
import readbench.core.protocol.RunnerException;
import readbench.core.runtime.Kind;
import readbench.core.runtime.RuntimeSpec;

/** Runs one runtime's jobs through container.sh. */
final class DockerRunner implements Runner {
    private static final int LOG_TAIL_BYTES = 4096;

    private final Containers containers;
    private final RuntimeSpec runtime;
    private final ContainerFacts seen;
    private final List<String> command;
    private final String folder;
    private final int number;
    /** The processes that take turns, by name. A name is used again, so that its files are too. */
    private final Map<Integer, DockerLiveRunner> live;

    private final @Nullable String sha256;

    private record JobOutput(Fields ending, Fields result) {}

    /** @param number its container's number, from {@link Containers#add} */
    DockerRunner(Containers containers, int number, RuntimeSpec runtime, ContainerFacts seen, boolean aotCache)
            throws IOException {
        this.containers = containers;
        this.runtime = runtime;
        this.number = number;
        this.seen = seen;
        this.folder = "runtime-" + number;
        this.live = new HashMap<>();
        this.sha256 = seen.sha256();
        String program = runtime.kind().build() == Kind.Build.EXECUTABLE
                ? ImageBuild.RUNNERS + "/" + runtime.kind().image() + "/runner"
                : seen.executable();
        this.command = RunnerCommand.of(
                runtime,
                program,
                ImageBuild.RUNNERS,
                Optional.of(ImageBuild.AOT_CACHE)
                        .filter(_ -> aotCache && runtime.kind().build() == Kind.Build.AOT_CACHE));
        containers.upload(tar -> tar.folder(folder));
    }

    /** Another command in the same container. */
    DockerRunner(DockerRunner plain, List<String> command, String sha256) {
        this.containers = plain.containers;
        this.runtime = plain.runtime;
        this.number = plain.number;
        this.seen = plain.seen;
        this.folder = plain.folder;
        this.live = plain.live;
        this.command = command;
        this.sha256 = sha256;
    }

    /** The runtime's own executable, as the container sees it. */
    String executable() {
        return seen.executable();
    }

    Shell shell() throws IOException {
        return containers.get(number).shell();
    }

    @Override
    public Exit run(Fields job, Duration timeout) throws IOException, RunnerException {
        JobOutput output = runJob("launch", job, timeout);
        return containers.ask(() -> {
            long launched = stamp(output.ending(), "launched");
            return new Exit(
                    output.result(),
                    launched,
                    stamp(output.ending(), "ended") - launched,
                    NumberUtils.toLong(output.ending().text("printed").strip()));
        });
    }

    @Override
    public TreeProfile profileTree(Fields job, Duration timeout) throws IOException, RunnerException {
        JobOutput output = runJob("profile_tree", job, timeout);
        ContainerTree survivors = ContainerTree.parse(output.ending());
        return new TreeProfile(
                output.result(),
                Boolean.parseBoolean(output.ending().text("has_children"))
                        || !survivors.snapshot().processes().isEmpty(),
                ContainerTree.parseStat(output.ending(), "proc.parent")
                        .getReapedCpu()
                        .add(survivors.snapshot().sumChildCpu())
                        .add(survivors.reapedOrphanCpu().orElse(CpuUse.ZERO)),
                output.ending().number("peak_kib") * 1024);
    }

    /** @param function of container.sh */
    private JobOutput runJob(String function, Fields job, Duration timeout) throws IOException, RunnerException {
        return containers.ask(() -> {
            RuntimeContainer container = containers.get(number);
            try {
                return parseOutput(
                        container.shell().call(script(function, seen.fineClock() ? "date" : "file", job), timeout));
            } catch (TimeoutException e) {
                container.stop();
                throw new RunnerException(Failure.timedOut(timeout));
            } catch (EOFException e) {
                container.stop();
                throw new RunnerException(Failure.containerKilled());
            }
        });
    }

    @Override
    public LiveRunner open(Fields job) throws IOException, RunnerException {
        int name = IntStream.iterate(0, next -> next + 1)
                .filter(each -> !live.containsKey(each))
                .findFirst()
                .orElseThrow();
        DockerLiveRunner runner = containers.ask(() -> new DockerLiveRunner(
                this, containers, containers.get(number), name, script("open", Integer.toString(name), job)));
        live.put(name, runner);
        return runner;
    }

    @Override
    public boolean hasCpuQuota() {
        Double cpus = containers.sandbox().cpus();
        return cpus != null && seen.canExhaustQuota(cpus);
    }

    @Override
    public @Nullable String executableSha256() {
        return sha256;
    }

    @Override
    public Map<String, String> facts() {
        return seen.facts();
    }

    /** Returns the pids of the container's live runners and their parent shells, separated by spaces. */
    String formatLivePids() {
        return live.values().stream().map(DockerLiveRunner::formatPids).collect(Collectors.joining(" "));
    }

    /** Frees a live process's name, and says whether it was the last. */
    boolean release(int name) {
        live.remove(name);
        return live.isEmpty();
    }

    RunnerException exited(long status, long oomKills, String log) throws IOException {
        if (oomKills > 0) {
            return new RunnerException(Failure.overMemory(containers.sandbox().memoryBytes()));
        }
        try (TarArchiveInputStream tar = containers.download(folder + "/" + log)) {
            tar.skipNBytes(Math.max(0, tar.getNextEntry().getSize() - LOG_TAIL_BYTES));
            return new RunnerException(
                    Failure.exited((int) status, new String(tar.readAllBytes(), StandardCharsets.UTF_8)));
        }
    }

    private String script(String function, String argument, Fields job) {
        String prepare = (runtime.openFiles() == null ? ":" : "ulimit -n " + runtime.openFiles())
                + (runtime.env().isEmpty() ? "" : " && export " + Shell.assignments(runtime.env()));
        return function + " " + Shell.quote(List.of(Sandbox.VOLUME + "/" + folder, argument, prepare, job.format()))
                + " " + Shell.quote(command);
    }

    /** The reply is container.sh's own fields, an empty line, and the result file. */
    private JobOutput parseOutput(String reply) throws IOException, RunnerException {
        String[] parts = reply.split("\n\n", 2);
        Fields ending = Fields.parse(parts[0]);
        // The runner can outlive a child that the kernel killed for exceeding the container's memory limit.
        if (ending.number("status") != 0 || parts[1].isEmpty() || ending.number("oom_kills") > 0) {
            throw exited(ending.number("status"), ending.number("oom_kills"), "log");
        }
        return new JobOutput(ending, Fields.parse(parts[1]));
    }

    private long stamp(Fields ending, String name) throws IOException {
        if (seen.fineClock()) {
            return ending.number(name);
        }
        Instant time = containers
                .engine()
                .modified(containers.any().getContainerId(), Sandbox.VOLUME + "/" + folder + "/" + name);
        return ChronoUnit.NANOS.between(Instant.EPOCH, time);
    }
}
