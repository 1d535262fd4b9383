package readbench.runner.tuned;

import readbench.runner.Pass;

/** One pass's work, with a cursor for each thread that has joined. The calling thread's is the first. */
final class PassWork {
    final Pass pass;
    final BatchReader reader;
    final Batches batches;
    final Batches.Cursor[] cursors;

    PassWork(Pass pass, BatchReader reader, Batches batches, int mostThreads) {
        this.pass = pass;
        this.reader = reader;
        this.batches = batches;
        cursors = new Batches.Cursor[mostThreads];
    }
}
