package readbench.core.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import java.util.function.LongUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import readbench.core.Home;
import readbench.core.check.Expected;
import readbench.core.docker.DockerLauncher;
import readbench.core.docker.DockerOptions;
import readbench.core.fileset.FileSet;
import readbench.core.launch.Launcher;
import readbench.core.launch.LiveRunner;
import readbench.core.launch.MissingRuntimeException;
import readbench.core.launch.Runner;
import readbench.core.launch.Stage;
import readbench.core.measure.Environment;
import readbench.core.protocol.RunnerException;
import readbench.core.protocol.Turn;
import readbench.core.runtime.Code;
import readbench.core.runtime.RuntimeSpec;
import readbench.report.model.Host;
import readbench.report.model.Operation;
import readbench.report.model.Results;
import readbench.report.model.Work;
import readbench.report.store.ResultsFile;

/** A machine with a scripted clock, whose runners are {@link FakeRunner}s. */
final class FakeEnvironment implements Environment, Launcher {
    /** The time of a pass on a machine at its usual speed, in milliseconds, by a name such as "node await 16". */
    ToDoubleFunction<String> passMs = name -> 10;

    /** How slow the machine is, by its clock in seconds. */
    DoubleUnaryOperator slowness = _ -> 1;

    /** Of a process, apart from the machine's. */
    double noise = 0.01;

    /** The resident memory of a process after so many turns. */
    LongUnaryOperator residentBytes = _ -> 50 << 20;

    /** Sees each turn first, and may fail it or change its reply. */
    TurnHook hook = (_, _) -> {};

    String protocol = "2";
    boolean quota;

    final Random random = new Random(1);
    final List<String> firstPasses = new ArrayList<>();
    final List<Turn> turns = new ArrayList<>();
    final Set<LiveRunner> live = new HashSet<>();
    final Map<String, Expected> answers = new HashMap<>();
    long mostResidentBytes;
    long suspensionCount;

    private final Path folder;
    private final TreeMap<Long, Runnable> timers = new TreeMap<>();
    private long nanos;
    private boolean closed;

    interface TurnHook {
        void see(String name, Map<String, String> reply) throws RunnerException;
    }

    record Output(int status, String text) {}

    FakeEnvironment(Path folder) {
        this.folder = folder;
    }

    /** Runs a whole command. Standard output and error are one text, as on a terminal. */
    Output compare(String options) {
        StringWriter text = new StringWriter();
        PrintWriter writer = new PrintWriter(text);
        String usual = options.contains("--resume") ? "" : "--where local --files 20 --seed 1 ";
        int status = Main.commandLine(new CompareCommand(this))
                .setOut(writer)
                .setErr(writer)
                .execute(Stream.concat(Stream.of((usual + options).split(" ")), Stream.of("--out", out().toString()))
                        .toArray(String[]::new));
        timers.clear();
        assertThat(live).as("runners left alive").isEmpty();
        return new Output(status, text.toString().replace(out().toString(), "OUT"));
    }

    Results measure(String options) {
        Output output = compare(options);
        assertThat(output.status()).as(output.text()).isZero();
        return results();
    }

    Results results() {
        return ResultsFile.read(out());
    }

    Path out() {
        return folder.resolve("out");
    }

    void pass(long elapsedNs) throws InterruptedIOException {
        nanos += elapsedNs;
        while (!timers.isEmpty() && timers.firstKey() <= nanos) {
            timers.pollFirstEntry().getValue().run();
        }
        if (closed) {
            throw new InterruptedIOException();
        }
    }

    @Override
    public Home home() {
        return new Home(folder, folder.resolve("cache"));
    }

    @Override
    public long nanoTime() {
        return nanos;
    }

    @Override
    public long countSuspensions() {
        return suspensionCount;
    }

    @Override
    public Instant now() {
        return Instant.parse("2027-01-01T00:00:00Z").plusNanos(nanos);
    }

    @Override
    public void sleep(Duration time) throws InterruptedIOException {
        pass(time.toNanos());
    }

    @Override
    public void after(Duration time, Runnable action) {
        timers.put(nanos + time.toNanos(), action);
    }

    @Override
    public Closeable lockMachine(Runnable onWait) {
        return () -> {};
    }

    @Override
    public Host host(String label, Path data) {
        return new Host(label, "Linux", "6.8.0", "amd64", "Test CPU", 2, availableMemory(), "ext4", List.of());
    }

    @Override
    public long availableMemory() {
        return 16L << 30;
    }

    @Override
    public Set<String> variables() {
        return Set.of();
    }

    @Override
    public Launcher localLauncher(Path scratch, long ceilingBytes, Path workingFolder, Path pipes) {
        closed = false;
        return this;
    }

    @Override
    public DockerLauncher connectToDocker(DockerOptions options) throws MissingRuntimeException {
        throw new MissingRuntimeException("no Docker engine is running");
    }

    @Override
    public void sweepDocker() {}

    @Override
    public Runner start(RuntimeSpec runtime, boolean aotCache) {
        return new FakeRunner(this, runtime);
    }

    @Override
    public Runner load(RuntimeSpec runtime, Code code) {
        throw new UnsupportedOperationException();
    }

    @Override
    public Stage stage(FileSet files) throws IOException {
        answers.put(files.root().toString(), Expected.of(files, Work.plain(Operation.READ), 1));
        return new ReadOnlyStage(files.root().toString(), "", "");
    }

    @Override
    public void close() {
        closed = true;
    }

    private record ReadOnlyStage(String root, String paths, String copies) implements Stage {
        @Override
        public void takeCopies(CopyVisitor visitor) {
            throw new UnsupportedOperationException();
        }
    }
}
