package readbench.core.measure;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import readbench.core.Causes;
import readbench.core.UsageException;
import readbench.core.fileset.FilesChangedException;
import readbench.core.settings.Options;
import readbench.core.settings.Request;
import readbench.core.settings.Settings;
import readbench.core.store.Journal;
import readbench.core.store.OutputFolder;
import readbench.core.store.Scratch;
import readbench.report.analysis.Analysis;
import readbench.report.analysis.Gate;
import readbench.report.analysis.Precision;
import readbench.report.format.TerminalSummary;
import readbench.report.model.Case;
import readbench.report.model.Results;
import readbench.report.store.ResultsFile;
import readbench.report.text.Figures;
import readbench.report.text.Printable;
import readbench.report.words.GateText;

/** One {@code compare} command, from its request to its exit status. */
public final class Measurement {
    private final Environment environment;
    private final Request request;
    private final Console console;
    private final Optional<Path> out;
    private final boolean resuming;

    private final long started;
    private @Nullable Closeable lock;
    private @Nullable Recorder recorder;

    private Measurement(
            Environment environment, Request request, Console console, Optional<Path> out, boolean resuming) {
        this.environment = environment;
        this.started = environment.nanoTime();
        this.request = request;
        this.console = console;
        this.out = out;
        this.resuming = resuming;
    }

    public static int start(Environment environment, Settings typed, Console console) throws IOException {
        Request request = SuggestedCommands.readRequest(typed, console::say);
        Optional<Path> out = request.settings().path(Options.OUT);
        OutputFolder.choose(out); // Refuses before any wait.
        return new Measurement(environment, request, console, out, false).run();
    }

    public static int resume(Environment environment, Settings typed, Console console) throws IOException {
        Path out = typed.path(Options.OUT)
                .orElseThrow(
                        () -> new UsageException("--resume needs the folder of the run that stopped; add --out DIR"));
        Request request = Resumption.request(Journal.read(out).plan().request(), typed);
        return new Measurement(environment, request, console, Optional.of(out), true).run();
    }

    private int run() throws IOException {
        try (Cancellation stop = new Cancellation()) {
            request.settings().find(Options.MAX_TIME).ifPresent(time -> environment.after(time, stop::request));
            String trouble = null;
            try {
                if (!request.settings().get(Options.DRY_RUN)) {
                    lock = environment.lockMachine(() ->
                            console.say("Another Readbench is measuring on this machine; waiting for it to finish."));
                }
                measure(stop);
            } catch (IOException e) {
                trouble = stop.requested() ? null : Causes.of(e);
                if (e instanceof FilesChangedException && recorder != null) {
                    recorder.stop(FilesChangedException.SHARED);
                }
            } catch (RuntimeException e) {
                if (!stop.requested()) {
                    if (recorder == null || !(e instanceof UsageException)) {
                        throw e;
                    }
                    trouble = e.getMessage(); // Once runs have begun, a refusal is not bad usage.
                }
            } finally {
                stop.finish();
            }
            if (trouble != null) {
                console.say("compare: " + trouble);
            }
            if (recorder == null) {
                if (stop.requested()) {
                    console.say(
                            (stop.signalled() ? "Interrupted" : "--max-time ended") + " before anything was measured.");
                }
                return trouble != null || stop.requested() ? 1 : 0;
            }
            try (Recorder finished = recorder) {
                return conclude(finished.publish(), finished.folder(), stop) && trouble == null ? 0 : 1;
            }
        } finally {
            if (lock != null) {
                lock.close();
            }
        }
    }

    private void measure(Cancellation stop) throws IOException {
        // Only now, since the command that we waited for may have taken the folder or added to its journal.
        OutputFolder folder = resuming ? new OutputFolder(out.orElseThrow().normalize()) : OutputFolder.choose(out);
        Journal.Contents earlier = resuming ? Journal.read(folder.path()) : null;
        if (earlier != null && earlier.plan().blank().methodVersion() != Results.METHOD) {
            publishOnly(earlier, folder);
            throw new UsageException(
                    "cannot resume: these runs were measured by an earlier method, and are never mixed with new ones. All of them are in "
                            + folder.report() + "; start again with a new --out");
        }
        // The disk of --data-dir may have no named pipes.
        try (Scratch scratch =
                        Scratch.create(environment.home(), request.settings().path(Options.DATA_DIR));
                Scratch pipes = Scratch.create(environment.home(), Optional.empty());
                Runtimes runtimes = new Runtimes(environment, request, console, stop)) {
            try {
                Plan plan = Plan.make(
                        request,
                        environment,
                        folder,
                        scratch.path(),
                        pipes.path(),
                        runtimes,
                        earlier == null ? null : earlier.plan().blank());
                PlanText.files(plan.workloads()).forEach(console::say);
                int runs = request.settings().get(Options.RUNS);
                Progress progress = new Progress(console, environment, plan.guesses(runtimes), runs);
                if (plan.cases().stream()
                                .mapToLong(row -> Schedule.missingRuns(row, runs))
                                .sum()
                        > ResultsFile.MOST_RUNS) {
                    throw new UsageException(
                            "this makes more than " + ResultsFile.MOST_RUNS + " runs; choose fewer cases or --runs");
                }
                console.say(
                        earlier != null
                                ? "Resuming after "
                                        + Figures.count(earlier.lines().size(), "run") + "."
                                : PlanText.totals(
                                        plan.workloads(), plan.cases(), runs, progress.remaining(plan.cases())));
                if (request.settings().get(Options.DRY_RUN)) {
                    console.result(PlanText.cases(plan.workloads(), plan.cases()));
                    return;
                }
                console.status("Preparing the files and their answers");
                Map<String, PreparedWorkload> prepared = PreparedWorkload.prepare(
                        plan.workloads(),
                        plan.cases(),
                        runtimes,
                        scratch.path(),
                        request.settings().get(Options.DATA_SEED));
                recorder = open(plan.record(request, runtimes, prepared, environment.now()), folder, earlier);
                new Rounds(
                                environment,
                                request,
                                recorder,
                                runtimes,
                                prepared,
                                plan.capacity(),
                                scratch.path(),
                                progress,
                                stop)
                        .run(started);
            } finally {
                stop.finish();
            }
        }
    }

    private Recorder open(Journal.Header plan, OutputFolder folder, Journal.@Nullable Contents earlier)
            throws IOException {
        if (earlier == null) {
            return new Recorder(plan, List.of(), folder, Journal.create(folder, plan), this::elapsedNs);
        }
        Resumption.check(earlier.plan(), plan);
        return new Recorder(earlier.plan(), earlier.lines(), folder, Journal.reopen(folder, earlier), this::elapsedNs);
    }

    /** The journal may hold runs that the report does not show yet. */
    private static void publishOnly(Journal.Contents earlier, OutputFolder folder) throws IOException {
        try (Recorder old =
                new Recorder(earlier.plan(), earlier.lines(), folder, Journal.reopen(folder, earlier), () -> 0)) {
            if (!old.results().complete()) {
                old.stop(
                        "measuring had not finished, and its method is no longer in use. Start again with a new --out.");
            }
            old.publish();
        }
    }

    private long elapsedNs() {
        return environment.nanoTime() - started;
    }

    /** Prints the summary, and says whether all is well. */
    private boolean conclude(Analysis analysis, OutputFolder folder, Cancellation stop) {
        Results results = analysis.results();
        SuggestedCommands commands =
                new SuggestedCommands(request, folder.path().toAbsolutePath());
        console.result(TerminalSummary.render(
                analysis.withCommand(commands.listRerunArguments()), console.colour(), commands.formatLauncher()));
        if (stop.requested() && !results.complete()) {
            console.say((stop.signalled() ? "Interrupted" : "--max-time ended")
                    + "; the report is partial. Carry on with: " + commands.formatResumeCommand());
        }
        double widest = Precision.widest(results);
        request.settings()
                .find(Options.PRECISION)
                .filter(goal -> widest > goal)
                .ifPresent(goal -> console.say("Time ended before the intervals were within " + Figures.percent(goal)
                        + (Double.isFinite(widest) ? "; the widest is " + Figures.percent(widest) : "")
                        + ". Give it more with --max-time."));
        Optional<Gate.Decision> gate = Gate.check(results);
        if (gate.isPresent()) {
            console.result("\n" + Printable.text(GateText.lines(results)));
        }
        if (gate.stream().flatMap(outcome -> outcome.needs().stream()).anyMatch(Gate.Need::failing)) {
            console.say("Time ended before the gate could decide. Give it more with --max-time.");
        }
        console.result("\nReport: " + folder.report());
        return results.cases().stream().anyMatch(Case::ranked)
                && results.cases().stream().noneMatch(Case::wrong)
                && gate.map(Gate.Decision::passed).orElse(true);
    }
}
