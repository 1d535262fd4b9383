package readbench.core.docker;

import java.io.EOFException;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;
import readbench.core.host.ActiveClock;
import readbench.core.launch.LiveRunner;
import readbench.core.launch.TreeSnapshot;
import readbench.core.protocol.Failure;
import readbench.core.protocol.Fields;
import readbench.core.protocol.RunnerException;
import readbench.core.protocol.Turn;

/** A process in a container that takes turns through container.sh.  */
final class DockerLiveRunner implements LiveRunner {
    private static final Duration SHELL_TIMEOUT = Duration.ofMinutes(1);

    private static final Duration WATCH_EVERY = Duration.ofMillis(250);

    private final DockerRunner owner;
    private final Containers containers;
    private final RuntimeContainer container;
    private final int name;
    private final long parent;
    private final long pid;
    private final long initialOomKills;
    private TreeSnapshot snapshot = TreeSnapshot.EMPTY;
    private boolean suspendsBetweenTurns = true;

    /** @param open the call of container.sh that starts it */
    DockerLiveRunner(DockerRunner owner, Containers containers, RuntimeContainer container, int name, String open)
            throws IOException, RunnerException {
        this.owner = owner;
        this.containers = containers;
        this.container = container;
        this.name = name;
        try {
            Fields started = Fields.parse(container.shell().call(open, SHELL_TIMEOUT));
            parent = started.number("parent");
            pid = started.number("pid");
            initialOomKills = started.number("total_oom_kills");
        } catch (TimeoutException | EOFException e) {
            throw lost();
        }
    }

    @Override
    public Fields take(Turn turn, Duration timeout, long ceilingBytes) throws IOException, RunnerException {
        return containers.ask(() -> {
            try {
                return read(call(turn, timeout, ceilingBytes), ceilingBytes);
            } catch (TimeoutException | EOFException e) {
                throw lost();
            }
        });
    }

    @Override
    public void disableSuspension() {
        suspendsBetweenTurns = false;
    }

    @Override
    public long residentBytes() {
        return snapshot.sumResidentBytes();
    }

    /** Returns the pids of its parent shell and itself, as two arguments of container.sh. */
    String formatPids() {
        return parent + " " + pid;
    }

    @Override
    public void close() throws IOException {
        String end = "finish " + formatPids() + "; " + (owner.release(name) ? "end_all" : "kill -9 " + parent);
        try {
            container.shell().call(end, SHELL_TIMEOUT);
        } catch (TimeoutException e) {
            container.stop();
        } catch (EOFException gone) {
            // It ended with its container.
        }
    }

    private String call(Turn turn, Duration timeout, long ceilingBytes)
            throws IOException, TimeoutException, RunnerException {
        Shell shell = container.shell();
        long deadline = ActiveClock.SYSTEM.readNanos() + timeout.toNanos();
        String otherPids = owner.formatLivePids();
        String stoppedPids = snapshot.processes().stream()
                .map(process -> Long.toString(process.pid()))
                .collect(Collectors.joining(" "));
        shell.start("turn " + formatPids() + " " + Shell.quote(List.of(turn.line(), otherPids, stoppedPids)) + " "
                + suspendsBetweenTurns);
        do {
            try {
                return shell.reply(WATCH_EVERY);
            } catch (TimeoutException notYet) {
                // The container's own limit does not know what the other containers hold.
                shell.send(
                        "limit " + formatPids() + " " + (ceilingBytes >> 10) + " " + Shell.quote(List.of(otherPids)));
            }
        } while (ActiveClock.SYSTEM.readNanos() - deadline < 0);
        // That ends the waiting call too, and spares the container's other runners.
        shell.send("end_tree " + formatPids());
        shell.reply(SHELL_TIMEOUT);
        throw new RunnerException(Failure.timedOut(timeout));
    }

    private Fields read(String text, long ceilingBytes) throws IOException, RunnerException {
        Fields reply = Fields.parse(text);
        if (text.isEmpty()) {
            throw lost(); // Its parent is gone.
        }
        if (reply.find("over_ceiling").isPresent()) {
            throw new RunnerException(Failure.overMemory(ceilingBytes));
        }
        if (reply.find("exit_status").isPresent()) {
            throw owner.exited(reply.number("exit_status"), reply.number("oom_kills"), "log-" + name);
        }
        // The runner reported an error after the kernel killed one of its children.
        if (reply.find("total_oom_kills").isPresent() && reply.number("total_oom_kills") > initialOomKills) {
            throw new RunnerException(Failure.overMemory(containers.sandbox().memoryBytes()));
        }
        ContainerTree tree = ContainerTree.parse(reply);
        TreeSnapshot previous = snapshot;
        snapshot = tree.snapshot();
        return reply.with(snapshot.describeUsageSince(previous, tree.reapedOrphanCpu()));
    }

    private RunnerException lost() {
        container.stop();
        return new RunnerException(Failure.containerKilled());
    }
}
