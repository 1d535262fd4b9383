package readbench.core.launch;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import readbench.core.host.ActiveClock;
import readbench.core.protocol.CpuUse;
import readbench.core.protocol.Failure;
import readbench.core.protocol.RunnerException;

/** One local process under supervise.bash, in a process group of its own. */
final class Supervisor implements AutoCloseable {
    private static final Duration WATCH_EVERY = Duration.ofMillis(100);
    private static final Duration MOST_TO_END = Duration.ofSeconds(30);
    private static final Duration PROFILE_INTERVAL = Duration.ofMillis(1);
    private static final String RELEASE_GUARDS = "\n\n";
    private static final Pattern TIMES_VALUE = Pattern.compile("(\\d+)m(\\d+)\\D+(\\d{3})s");
    private static final int LOG_TAIL_BYTES = 4096;

    private final Process script;
    private final Path log;
    private final ProcessTree tree;
    private final CompletableFuture<Integer> status = new CompletableFuture<>();
    private volatile boolean launched;
    private long launchedEpochNs;
    private volatile long processNs;
    private volatile CpuUse exitCpu = CpuUse.ZERO;

    /** Starts the script, which waits for {@link #launch}. */
    Supervisor(List<String> command, Map<String, String> variables, @Nullable Integer openFiles, Path folder, Path log)
            throws IOException {
        this.tree = new ProcessTree(command);
        // -p keeps BASH_ENV and exported functions out.
        List<String> line = new ArrayList<>(List.of(
                "bash",
                "-p",
                "-c",
                IOUtils.resourceToString("/readbench/core/launch/supervise.bash", StandardCharsets.UTF_8)));
        line.addAll(List.of(
                "readbench", log.toString(), Objects.toString(openFiles, "-"), Long.toString(tree.getMarker())));
        line.addAll(command);
        ProcessBuilder builder =
                new ProcessBuilder(line).directory(folder.toFile()).redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.environment().putAll(variables);
        this.log = log;
        this.script = builder.start();
    }

    /**
     * Starts the command. If the script ends early, as on an open-file limit that cannot be set, the script's exit
     * status is used as the command's.
     */
    void launch() {
        BufferedReader reports = script.inputReader(StandardCharsets.UTF_8);
        try {
            if (reports.readLine() != null) {
                long started = System.nanoTime();
                launchedEpochNs = ChronoUnit.NANOS.between(Instant.EPOCH, Instant.now());
                script.getOutputStream().write('\n');
                script.getOutputStream().flush();
                long rootPid = Long.parseLong(Objects.requireNonNullElse(reports.readLine(), "0"));
                if (rootPid != 0) {
                    tree.setRoot(rootPid);
                    launched = true;
                }
                Thread.ofPlatform().daemon().start(() -> awaitStatus(reports, started));
                return;
            }
        } catch (IOException ended) {
            // It was closed or killed first.
        }
        status.complete(script.onExit().join().exitValue());
    }

    /** Waits for it to exit 0 with {@code product} written. */
    void awaitSuccess(Path product, Duration timeout, long ceilingBytes) throws IOException, RunnerException {
        requireSuccess(await(status, timeout, ceilingBytes), product);
    }

    /** Like {@link #awaitSuccess}, but passes {@code observer} a snapshot every millisecond, which perturbs timings. */
    void sampleUntilSuccess(Path product, Duration timeout, long memoryLimitBytes, Consumer<TreeSnapshot> observer)
            throws IOException, RunnerException {
        requireSuccess(pollTree(status, timeout, memoryLimitBytes, PROFILE_INTERVAL, observer), product);
    }

    /** Waits for something that the process does, while its process tree stays within the limits. */
    <T> T await(Future<T> event, Duration timeout, long ceilingBytes) throws IOException, RunnerException {
        return pollTree(event, timeout, ceilingBytes, WATCH_EVERY, _ -> {});
    }

    private void requireSuccess(int exitStatus, Path product) throws IOException, RunnerException {
        if (exitStatus != 0 || !Files.exists(product)) {
            throw exited();
        }
    }

    private <T> T pollTree(
            Future<T> event,
            Duration timeout,
            long memoryLimitBytes,
            Duration interval,
            Consumer<TreeSnapshot> observer)
            throws IOException, RunnerException {
        long deadline = ActiveClock.SYSTEM.readNanos() + timeout.toNanos();
        while (true) {
            try {
                return event.get(interval.toNanos(), TimeUnit.NANOSECONDS);
            } catch (TimeoutException notYet) {
                if (ActiveClock.SYSTEM.readNanos() - deadline > 0) {
                    throw new RunnerException(Failure.timedOut(timeout));
                }
                TreeSnapshot snapshot = tree.takeSnapshot();
                if (snapshot.sumResidentBytes() > memoryLimitBytes) {
                    throw new RunnerException(Failure.overMemory(memoryLimitBytes));
                }
                observer.accept(snapshot);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new InterruptedIOException();
            } catch (ExecutionException e) {
                throw new IOException(e.getCause());
            }
        }
    }

    /** How it ended, once it has. */
    RunnerException exited() throws IOException {
        try (RandomAccessFile file = new RandomAccessFile(log.toFile(), "rw")) {
            byte[] tail = new byte[(int) Math.min(file.length(), LOG_TAIL_BYTES)];
            file.seek(file.length() - tail.length);
            file.readFully(tail);
            return new RunnerException(Failure.exited(status.join(), new String(tail, StandardCharsets.UTF_8)));
        }
    }

    CompletableFuture<Integer> status() {
        return status;
    }

    ProcessTree getTree() {
        return tree;
    }

    /** Returns the CPU time of the exited process and of the descendants that it waited for. */
    CpuUse getExitCpu() {
        return exitCpu;
    }

    long launchedEpochNs() {
        return launchedEpochNs;
    }

    long processNs() {
        return processNs;
    }

    /** Ends the process and all that it started, and returns when it is gone, so that its end disturbs nothing. */
    @Override
    public void close() {
        try (OutputStream input = script.getOutputStream()) {
            // Before the launch, a line would start the command.
            if (launched) {
                tree.kill(MOST_TO_END);
                input.write(RELEASE_GUARDS.getBytes(StandardCharsets.UTF_8));
            }
        } catch (IOException alreadyClosed) {
            // No guard is left to release.
        }
        script.onExit()
                .completeOnTimeout(script, MOST_TO_END.toSeconds(), TimeUnit.SECONDS)
                .join();
    }

    private void awaitStatus(BufferedReader reports, long started) {
        String line;
        try {
            line = reports.readLine();
            processNs = System.nanoTime() - started;
            reports.readLine(); // The script's own CPU time.
            exitCpu = parseTimes(Objects.requireNonNullElse(reports.readLine(), ""));
        } catch (IOException killed) {
            line = null;
        }
        status.complete(line == null ? script.onExit().join().exitValue() : Integer.parseInt(line));
    }

    /** Parses a line of bash's {@code times}, such as {@code 1m2.345s 0m0,067s}. The separator follows the locale. */
    private static CpuUse parseTimes(String line) {
        long[] userAndSystemNs = TIMES_VALUE
                .matcher(line)
                .results()
                .mapToLong(time -> Duration.ofMinutes(Long.parseLong(time.group(1)))
                        .plusSeconds(Long.parseLong(time.group(2)))
                        .plusMillis(Long.parseLong(time.group(3)))
                        .toNanos())
                .toArray();
        return userAndSystemNs.length == 2 ? new CpuUse(userAndSystemNs[0], userAndSystemNs[1], null) : CpuUse.ZERO;
    }
}
