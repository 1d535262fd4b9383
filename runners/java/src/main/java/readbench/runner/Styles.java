package readbench.runner;

import readbench.runner.operation.Api;
import readbench.runner.style.Callback;
import readbench.runner.style.IoUring;
import readbench.runner.style.Promise;
import readbench.runner.style.ReadingStyle;
import readbench.runner.style.Sync;
import readbench.runner.style.Threads;
import readbench.runner.style.Tuned;
import readbench.runner.style.VirtualThreads;

/** The styles, in the order to show them. */
enum Styles {
    SYNC("sync", "one", "Files.readAllBytes", "the calling thread", Api.BLOCKING, "style/Sync"),
    THREADS(
            "threads",
            "limited",
            "Files.readAllBytes on Executors.newFixedThreadPool",
            "one platform thread for each operation in flight",
            Api.BLOCKING,
            "style/Threads"),
    VIRTUAL_THREADS(
            "virtual-threads",
            "any",
            "Files.readAllBytes on a virtual thread per file",
            "the carrier threads, one for each core: file I/O does not unmount a virtual thread",
            Api.BLOCKING,
            "style/VirtualThreads"),
    CALLBACK(
            "callback",
            "any",
            "AsynchronousFileChannel.read with a CompletionHandler",
            "blocking calls on a pool of up to four threads a core",
            Api.BYTES,
            "style/Callback"),
    PROMISE(
            "promise",
            "any",
            "Files.readAllBytes in CompletableFuture.supplyAsync",
            "blocking calls on a pool of up to four threads a core",
            Api.BLOCKING,
            "style/Promise"),
    SYNC_DECODE("sync-decode", "one", "Files.readAllBytes, then new String", SYNC.io, Api.TWO_STEP, SYNC.sources),
    THREADS_DECODE(
            "threads-decode",
            "limited",
            "Files.readAllBytes on a fixed pool, then new String",
            THREADS.io,
            Api.TWO_STEP,
            THREADS.sources),
    STREAM("stream", "limited", "Files.newInputStream on a fixed pool", THREADS.io, Api.STREAM, THREADS.sources),
    TUNED(
            "tuned",
            "auto",
            "openat, read and close through FFM; a first pass too short to repay linking them uses FileInputStream",
            "one thread for each core, and more when reads block",
            Api.CHUNKS,
            "style/Tuned,tuned/DirectReader,tuned/PlainReader,tuned/Folder,tuned/WorkerPool,tuned/Batches,tuned/Watcher"),
    IO_URING(
            "io-uring",
            "auto",
            "io_uring through FFM: batches of linked opens and reads",
            "one ring and thread for each core, and the kernel's workers for opens that block",
            Api.CHUNKS,
            "style/IoUring,tuned/RingReader,tuned/Ring,tuned/Folder,tuned/WorkerPool,tuned/Batches");

    final String word;
    final String concurrency;
    final String api;
    final String io;

    /** What it needs of an operation. */
    final Api needs;

    /** The files that hold the timed code, separated by commas. */
    final String sources;

    Styles(String word, String concurrency, String api, String io, Api needs, String sources) {
        this.word = word;
        this.concurrency = concurrency;
        this.api = api;
        this.io = io;
        this.needs = needs;
        this.sources = sources;
    }

    static Styles named(String word) {
        for (Styles style : values()) {
            if (style.word.equals(word)) {
                return style;
            }
        }
        throw new IllegalArgumentException("the Java runner has no style " + word);
    }

    boolean isTuned() {
        return concurrency.equals("auto");
    }

    /** The style that schedules the user's {@code read}. */
    static Styles forUsersRead(int limit) {
        return limit == 1 ? SYNC : THREADS;
    }

    boolean onRequest() {
        return needs == Api.TWO_STEP || needs == Api.STREAM;
    }

    ReadingStyle create(JobInputs workload) {
        int limit = workload.concurrency;
        int latency = workload.latencyMillis;
        return switch (this) {
            case SYNC, SYNC_DECODE -> new Sync<>();
            case THREADS, THREADS_DECODE, STREAM -> new Threads<>(limit);
            case VIRTUAL_THREADS -> new VirtualThreads<>(limit);
            case CALLBACK -> {
                if (latency > 0 || workload.bail || workload.verify) {
                    yield new WrappedCallback<>(limit, latency);
                }
                yield new Callback<>(limit);
            }
            case PROMISE -> {
                if (latency > 0) {
                    yield new WrappedPromise<>(limit, latency);
                }
                yield new Promise<>(limit);
            }
            case TUNED -> new Tuned(workload.names);
            case IO_URING -> new IoUring(workload.names);
        };
    }
}
