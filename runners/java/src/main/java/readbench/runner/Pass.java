package readbench.runner;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import readbench.runner.code.CodeMistake;
import readbench.runner.operation.Reader;

/**
 * Once through the files. It gives a style its paths and its reader, and is its {@code consume}. Safe on any thread.
 */
public final class Pass implements BiConsumer<Integer, @Nullable Object>, Thread.UncaughtExceptionHandler {
    private static final int MOST_SHARES = 64;

    private final JobInputs workload;
    private final Reader<?> reader;
    private final @Nullable Audit audit;
    private final TallyShare[] shares;
    private final Thread caller = Thread.currentThread();
    /** The index in the job of each path that a walk has found. */
    private int @Nullable [] walked;

    private @Nullable Object @Nullable [] kept;
    private volatile boolean ended;
    private volatile @Nullable Throwable error;

    Pass(JobInputs workload, Reader<?> reader, @Nullable Audit audit) {
        this.workload = workload;
        this.reader = reader;
        this.audit = audit;
        int threads = Math.min(workload.count, workload.concurrency == 0 ? MOST_SHARES : workload.concurrency);
        shares = new TallyShare[Integer.highestOneBit(Math.clamp(2L * threads - 1, 1, MOST_SHARES))];
        for (int share = 0; share < shares.length; share++) {
            shares[share] = new TallyShare();
        }
        kept = workload.keep ? new Object[workload.count] : null;
    }

    /** An immutable list. With {@code walk}, this lists the tree on the pool, or else on the calling thread. */
    public List<Path> paths(@Nullable ExecutorService pool)
            throws IOException, ExecutionException, InterruptedException {
        if (workload.tree == null) {
            return workload.paths;
        }
        int[] files = pool == null ? workload.tree.list() : workload.tree.list(pool);
        var paths = new Path[files.length];
        for (int index = 0; index < files.length; index++) {
            paths[index] = workload.paths.get(files[index]);
        }
        walked = files;
        return List.of(paths);
    }

    /** @param sleeps whether the reader is to wait out the job's latency, blocking */
    public Reader<?> reader(boolean sleeps) {
        boolean plain = audit == null && workload.latencyMillis == 0 && !workload.bail;
        return plain ? reader : new WrappedReader<>(reader, this, audit, sleeps ? workload.latencyMillis : 0);
    }

    /** The operation for a tuned style, which never holds a whole file. */
    public Chunks chunks() {
        return new Chunks(this, audit);
    }

    /** Takes the result for a place in {@link #paths}. */
    @Override
    public void accept(Integer index, @Nullable Object result) {
        try {
            int file = fileAt(index);
            if (workload.failing[file]) {
                throw PlannedFailure.of(file);
            }
            workload.operation.measure(this, file, result);
        } catch (RuntimeException failure) {
            fail(failure); // here, since the user's code may swallow what is thrown
            if (ended) {
                throw failure;
            }
        } finally {
            if (audit != null) {
                audit.leave();
            }
        }
    }

    /** Adds a result that the operation has measured. */
    public void finish(int file, @Nullable Object result, long measure, int sample) {
        @Nullable Object[] results = kept;
        if (results != null) {
            results[file] = result;
        }
        count(file, measure, sample, audit == null ? 0 : workload.operation.checksum(result));
        if (workload.isProbe) {
            workload.operation.clearResult(result);
        }
    }

    void count(int file, long measure, int sample, int checksum) {
        int worked = workload.work == 0 ? sample : sample + TallyShare.xorshift(file, workload.work);
        if (audit != null) {
            countAudited(audit, file, measure, worked, checksum);
        } else if (!ended) {
            share().finish(file, measure, worked);
        }
    }

    /** Adds a file that a stopped pass had listed. */
    void countListed(int file) {
        share().finish(file, 0, 0);
        if (audit != null) {
            audit.add(file, 0, 0);
        }
    }

    /** Under the lock that {@link #end} takes, so that the tally and the audit hold the same results. */
    private synchronized void countAudited(Audit audit, int file, long measure, int sample, int checksum) {
        if (ended) {
            audit.addLate();
        } else {
            share().finish(file, measure, sample);
            audit.add(file, measure, checksum);
        }
    }

    /** Counts a planned failure. An error that ends the pass interrupts the style's wait for the other files. */
    synchronized void fail(Throwable failure) {
        if (ended) {
            return;
        }
        if (isPlanned(failure)) {
            share().fail();
            if (!workload.bail || audit != null) {
                return;
            }
        } else {
            error = failure;
            kept = null; // reporting a full heap takes some room
        }
        ended = true;
        caller.interrupt();
    }

    boolean ended() {
        return ended;
    }

    @Override
    public void uncaughtException(Thread thread, Throwable failure) {
        boolean usersOwn = workload.isUsersCode && !(failure instanceof OutOfMemoryError);
        fail(usersOwn ? CodeMistake.thrown(failure) : failure);
    }

    /** Called just before the clock stops. No later result counts. */
    void stop() {
        ended = true;
    }

    /** Gives the tally of a stopped pass, or throws what ended it. */
    synchronized long[] end() throws IOException {
        kept = null;
        var _ = Thread.interrupted(); // clears what fail() left
        if (error != null) {
            throw new IOException(error);
        }
        return TallyShare.sum(shares);
    }

    private static boolean isPlanned(Throwable failure) {
        try {
            return failure instanceof PlannedFailure;
        } catch (Throwable noRoomToLoadThatClass) {
            return false;
        }
    }

    private int fileAt(@Nullable Integer index) {
        int[] files = walked;
        int count = files == null ? workload.count : files.length;
        if (index == null || index < 0 || index >= count) {
            throw CodeMistake.extra(index, count);
        }
        return files == null ? index : files[index];
    }

    private TallyShare share() {
        return shares[(int) Thread.currentThread().threadId() & (shares.length - 1)];
    }
}
