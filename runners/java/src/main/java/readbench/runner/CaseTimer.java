package readbench.runner;

import java.io.IOException;
import java.time.Instant;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import readbench.runner.code.Adapter;
import readbench.runner.code.BackgroundWork;
import readbench.runner.code.CodeStyle;
import readbench.runner.operation.Api;
import readbench.runner.operation.ListOperation;
import readbench.runner.operation.Reader;
import readbench.runner.style.ReadingStyle;
import readbench.runner.usage.Compiler;
import readbench.runner.usage.Cpu;
import readbench.runner.usage.Rusage;
import readbench.runner.usage.Usage;

/** The passes of one case: the first and the untimed one, or those of its turns. */
final class CaseTimer {
    private final JobFile job;

    private final JobInputs workload;
    private final Reader<?> reader;
    private final Api api;
    private final ReadingStyle style;
    /** Null for a built-in style, and with {@code bail}, which abandons the files in flight. */
    private final @Nullable BackgroundWork backgroundWork;

    private boolean hasTimedPass;
    private long @Nullable [] turnTally;
    private long oddPasses;
    // The latest pass, in fields so that timing it loads no class.
    private long[] tally = {};
    private long passNanos;

    private record Passes(long count, long nanos) {}

    CaseTimer(JobFile job) throws IOException, ClassNotFoundException {
        this.job = job;
        if (job.isUsersCode()) {
            workload = new JobInputs(job, false);
            Adapter code = Adapter.load(job.text("code"));
            api = Api.CODE;
            reader = code;
            style = workload.lists
                    ? Listing.of(code, workload.root, workload.paths)
                    : code.readsOneFile()
                            ? Styles.forUsersRead(workload.concurrency).create(workload)
                            : new CodeStyle(code, workload.operation.admitsNull());
        } else {
            Styles named = Styles.named(job.text("style"));
            workload = new JobInputs(job, named.isTuned());
            api = named.needs;
            reader = api.of(workload.operation.reader(job, workload.paths, false));
            style = workload.lists
                    ? Listing.of(
                            (ListOperation) workload.operation, named.create(workload), workload.root, workload.paths)
                    : named.create(workload);
        }
        backgroundWork = workload.isUsersCode && !workload.bail ? new BackgroundWork() : null;
    }

    void run(Map<String, Object> result) throws IOException, InterruptedException {
        firstPass(result);
        if (workload.verify) {
            verify(result);
        }
    }

    private void firstPass(Map<String, Object> result) throws IOException {
        var pass = new Pass(workload, reader, null);
        Instant ready = Instant.now();
        long idleBytes = Usage.ofThisProcess().residentBytes();
        time(pass);
        long end = System.nanoTime();
        Cpu cpu = Usage.ofThisProcess().cpu();
        long peakBytes = Usage.ofThisProcess().peakResidentBytes();
        long backlogNanos = drainBackgroundWork(end);
        if (backlogNanos > 0) { // or the figures would include the polling
            passNanos += backlogNanos;
            cpu = Usage.ofThisProcess().cpu();
            peakBytes = Usage.ofThisProcess().peakResidentBytes();
        }

        result.put("peak_rss_bytes", peakBytes);
        result.put("ready_epoch_ns", ready.getEpochSecond() * 1_000_000_000 + ready.getNano());
        result.put("idle_rss_bytes", idleBytes);
        result.put("first_ns", passNanos);
        result.put("tally", commas(tally));
        cpu.write("first", result);
    }

    Map<String, Object> turn(long leadNanos, long leastNanos, long leastPasses) throws IOException {
        turnTally = null;
        oddPasses = 0;
        long compiled = Compiler.busyNanos();
        Passes lead = passesFor(leadNanos, 0);
        Cpu before = Rusage.read().cpu();
        Passes timed = passesFor(leastNanos, leastPasses);
        long end = System.nanoTime();
        Cpu after = Rusage.read().cpu();
        long backlogNanos = drainBackgroundWork(end);
        Cpu cpu = (backlogNanos > 0 ? Rusage.read().cpu() : after).since(before);
        var reply = new LinkedHashMap<String, Object>();
        cpu.write("turn", reply);
        reply.put("turn_passes", timed.count());
        reply.put("turn_ns", timed.nanos() + backlogNanos);
        reply.put("lead_passes", lead.count());
        reply.put("compiling_ns", Compiler.busyNanos() - compiled);
        reply.put("tally", commas(Objects.requireNonNull(turnTally)));
        reply.put("odd_passes", oddPasses);
        return reply;
    }

    void verify(Map<String, Object> result) throws IOException, InterruptedException {
        var audit = new Audit(job.isOn("itemize"));
        Reader<?> verifying =
                workload.isUsersCode ? reader : api.of(workload.operation.reader(job, workload.paths, true));
        try {
            time(new Pass(workload, verifying, audit));
        } finally {
            workload.operation.cleanUp(job, workload.count);
        }
        result.put("verify_tally", commas(tally));
        audit.write(result);
        if (workload.isProbe) {
            HeldFiles.describe(workload, result);
        }
        Usage.ofThisProcess()
                .threads()
                .ifPresent(threads -> result.put("peak_threads", threads)); // no style's pool shrinks
    }

    private Passes passesFor(long leastNanos, long leastPasses) throws IOException {
        long count = 0;
        long nanos = 0;
        while (nanos < leastNanos || count < leastPasses) {
            time(new Pass(workload, reader, null));
            count++;
            nanos += passNanos;
            // Polling would disturb the next pass, so code that has shown no backlog is only drained after each turn.
            if (backgroundWork != null && (!hasTimedPass || backgroundWork.hasFoundBacklog())) {
                nanos += backgroundWork.drain(System.nanoTime());
            }
            hasTimedPass = true;
            if (turnTally == null) {
                turnTally = tally;
            } else if (!Arrays.equals(tally, turnTally)) {
                oddPasses++;
            }
        }
        return new Passes(count, nanos);
    }

    /** @param passEnd by {@link System#nanoTime} */
    private long drainBackgroundWork(long passEnd) {
        return backgroundWork == null ? 0 : backgroundWork.drain(passEnd);
    }

    private void time(Pass pass) throws IOException {
        Thread.setDefaultUncaughtExceptionHandler(pass); // or an error inside a pool would leave the pass waiting
        long start = System.nanoTime();
        try {
            style.run(pass);
        } catch (Throwable error) {
            pass.fail(error);
        }
        pass.stop();
        passNanos = System.nanoTime() - start;
        style.afterClock(pass);
        tally = pass.end();
    }

    private static String commas(long[] numbers) {
        var list = new StringJoiner(",");
        for (long number : numbers) {
            list.add(Long.toString(number));
        }
        return list.toString();
    }
}
