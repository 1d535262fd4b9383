package readbench.runner.tuned;

import java.io.IOException;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import readbench.runner.Pass;

/** The calling thread and its helpers. A pass starts with a thread for each core, and more can be added. */
public final class WorkerPool {
    private static final int CORES = Math.min(Runtime.getRuntime().availableProcessors(), 32);
    private static final int WIDEST = Math.max(32, 2 * CORES);

    private final int count;
    private final @Nullable Helper[] helpers = new Helper[WIDEST];
    private BatchReader reader;
    private volatile @Nullable PassWork current;

    public WorkerPool(int count, BatchReader reader) {
        this.count = count;
        this.reader = reader;
    }

    /** Changes the kind of reader, from the next pass on. */
    public void readWith(BatchReader reader) {
        this.reader = reader;
    }

    public void run(Pass pass) throws IOException {
        var batches = new Batches(count, CORES);
        var work = new PassWork(pass, reader, batches, Math.clamp(count, 1, WIDEST));
        Batches.Cursor own = batches.new Cursor(0);
        work.cursors[0] = own;
        current = work;
        try {
            widen(work, CORES);
            reader.read(pass, own);
        } catch (Throwable error) {
            batches.abandon(error);
        }
        own.leave();
        Throwable error = batches.await();
        current = null;
        if (error != null) {
            throw new IOException(error);
        }
    }

    @Nullable
    PassWork current() {
        return current;
    }

    synchronized void widen(PassWork work, int threads) {
        Batches batches = work.batches;
        while (batches.threads < Math.min(threads, work.cursors.length) && batches.hasMore()) {
            int number = batches.threads;
            Helper helper = helpers[number];
            work.cursors[number] = batches.new Cursor(number);
            if (helper == null) {
                helper = new Helper(number, work);
                helper.start();
                helpers[number] = helper;
            } else {
                helper.work = work;
                LockSupport.unpark(helper);
            }
            batches.threads = number + 1;
        }
    }

    private static final class Helper extends Thread {
        private final int number;
        private volatile PassWork work;
        private @Nullable BatchReader reader;

        Helper(int number, PassWork work) {
            super("reader-" + number);
            this.number = number;
            this.work = work;
            setDaemon(true);
        }

        @Override
        @SuppressWarnings("ReferenceEquality")
        public void run() {
            while (true) {
                PassWork joined = work;
                help(joined);
                while (work == joined) {
                    LockSupport.park();
                }
            }
        }

        private void help(PassWork joined) {
            Batches.Cursor cursor = joined.cursors[number];
            try {
                if (reader == null || reader.getClass() != joined.reader.getClass()) {
                    reader = joined.reader.another();
                }
                reader.read(joined.pass, cursor);
            } catch (Throwable error) {
                joined.batches.abandon(error);
            }
            cursor.leave();
        }
    }
}
