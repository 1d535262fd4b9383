package readbench.core.docker;

import com.github.dockerjava.api.async.ResultCallback;
import com.github.dockerjava.api.model.Frame;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;
import readbench.core.host.ActiveClock;

/**
 * A container's first process: a shell that reads our commands. When our end of its input closes, for any reason, the
 * shell exits and the container ends.
 */
final class Shell extends ResultCallback.Adapter<Frame> {
    private final Pipe commands = Pipe.open();
    private final ByteArrayOutputStream partial = new ByteArrayOutputStream();
    private final BlockingQueue<Optional<String>> replies = new LinkedBlockingQueue<>();

    Shell() throws IOException {}

    /** Quotes words so that a shell takes them literally. */
    static String quote(Collection<String> words) {
        return words.stream()
                .map(word -> "'" + word.replace("'", "'\\''") + "'")
                .collect(Collectors.joining(" "));
    }

    /** Variables as the arguments of {@code export}, in a fixed order. */
    static String assignments(Map<String, String> variables) {
        return quote(variables.entrySet().stream()
                .map(each -> each.getKey() + "=" + each.getValue())
                .sorted()
                .toList());
    }

    InputStream input() {
        return Channels.newInputStream(commands.source());
    }

    boolean alive() {
        return commands.sink().isOpen();
    }

    /** Runs a script in the shell itself, without waiting for it. */
    void send(String script) throws EOFException {
        try {
            Channels.newOutputStream(commands.sink()).write((script + "\n").getBytes(StandardCharsets.UTF_8));
        } catch (IOException closed) {
            throw ended();
        }
    }

    /**
     * Returns what a command prints. It runs in the background, so that the shell keeps watching its input.
     *
     * @throws EOFException if the container ended first
     */
    String call(String command, Duration timeout) throws IOException, TimeoutException {
        start(command);
        return reply(timeout);
    }

    /** A {@link #call} whose {@link #reply} is still to be taken. */
    void start(String command) throws EOFException {
        send("wait; { " + command + "; printf '\\000'; } &");
    }

    /** Waits for what the last call prints. Time during which this process is suspended does not count. */
    String reply(Duration timeout) throws IOException, TimeoutException {
        long deadline = ActiveClock.SYSTEM.readNanos() + timeout.toNanos();
        try {
            do {
                Optional<String> reply = replies.poll(deadline - ActiveClock.SYSTEM.readNanos(), TimeUnit.NANOSECONDS);
                if (reply != null) {
                    return reply.orElseThrow(Shell::ended);
                }
            } while (ActiveClock.SYSTEM.readNanos() - deadline < 0);
            throw new TimeoutException("its container did not answer");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
    }

    @Override
    public void onNext(Frame frame) {
        for (byte next : frame.getPayload()) {
            if (next == 0) {
                replies.add(Optional.of(partial.toString(StandardCharsets.UTF_8)));
                partial.reset();
            } else {
                partial.write(next);
            }
        }
    }

    /** Also called by the client, when the stream ends or fails. */
    @Override
    public void close() throws IOException {
        commands.sink().close();
        replies.add(Optional.empty());
        super.close();
    }

    private static EOFException ended() {
        return new EOFException("its container was killed");
    }
}
