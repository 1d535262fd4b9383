package readbench.core.launch;

import java.io.BufferedReader;
import java.io.Closeable;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.RandomAccessFile;
import java.lang.foreign.Arena;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.apache.commons.io.IOUtils;
import readbench.core.host.Platform;
import readbench.core.libc.Libc;
import readbench.core.protocol.Fields;
import readbench.core.protocol.RunnerException;
import readbench.core.protocol.Turn;

/** A local process that takes turns through two named pipes. */
final class LocalLiveRunner implements LiveRunner {
    private static final int OWNER_ONLY = 0600;

    private final Supervisor process;
    private final RandomAccessFile commands;
    private final BufferedReader replies;
    private final ExecutorService reader =
            Executors.newSingleThreadExecutor(Thread.ofPlatform().daemon().factory());
    private final Closeable release;
    private TreeSnapshot snapshot = TreeSnapshot.EMPTY;
    private boolean suspendsBetweenTurns = true;

    /**
     * @param process not yet launched
     * @param release ends the process and removes its files
     */
    LocalLiveRunner(Supervisor process, Path commandPipe, Path replyPipe, Closeable release) throws IOException {
        this.process = process;
        this.release = release;
        commands = createPipe(commandPipe);
        // Holding a writing end keeps reads from seeing end-of-file before the runner opens the pipe, or between
        // replies.
        RandomAccessFile held = createPipe(replyPipe);
        replies = new BufferedReader(
                new InputStreamReader(new FileInputStream(replyPipe.toFile()), StandardCharsets.UTF_8));
        var _ = process.status().thenRun(() -> IOUtils.closeQuietly(held));
        process.launch();
    }

    @Override
    public Fields take(Turn turn, Duration timeout, long ceilingBytes) throws IOException, RunnerException {
        Optional<Fields> reply;
        // If our two threads moved about, they would push runners onto different cores, which differ in speed.
        try (var _ = Platform.current().keepToOneCore()) {
            Future<Optional<Fields>> next = reader.submit(this::readReply);
            commands.write((turn.line() + "\n").getBytes(StandardCharsets.UTF_8));
            process.getTree().resume();
            reply = process.await(next, timeout, ceilingBytes);
        }
        if (reply.isEmpty()) {
            throw process.exited();
        }
        TreeSnapshot previous = snapshot;
        snapshot = process.getTree().finishTurn(suspendsBetweenTurns);
        return reply.get().with(snapshot.describeUsageSince(previous, Optional.empty()));
    }

    @Override
    public void disableSuspension() {
        suspendsBetweenTurns = false;
    }

    @Override
    public long residentBytes() {
        return snapshot.sumResidentBytes();
    }

    @Override
    public void close() throws IOException {
        try (commands) {
            release.close();
        } finally {
            // Closes the pipe after any read that is still waiting.
            reader.execute(() -> IOUtils.closeQuietly(replies));
            reader.shutdown();
        }
    }

    /** Empty when the runner ended first. */
    private Optional<Fields> readReply() throws IOException {
        StringBuilder text = new StringBuilder();
        for (String line = replies.readLine(); line != null; line = replies.readLine()) {
            if (line.isEmpty()) {
                return Optional.of(Fields.parse(text.toString()));
            }
            text.append(line).append('\n');
        }
        return Optional.empty();
    }

    /** Opens the new pipe for both reading and writing, so that opening it does not block. */
    private static RandomAccessFile createPipe(Path path) throws IOException {
        try (Arena arena = Arena.ofConfined()) {
            int result = Libc.call("mkfifo", arena.allocateFrom(path.toString()).address(), OWNER_ONLY);
            if (result < 0) {
                throw new IOException("cannot make the pipe " + path + " (errno " + -result
                        + "); set XDG_CACHE_HOME to a folder on a local disk");
            }
        }
        return new RandomAccessFile(path.toFile(), "rw");
    }
}
