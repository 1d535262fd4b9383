package readbench.core.measure;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import readbench.core.Causes;
import readbench.core.settings.Options;
import readbench.core.store.Journal;
import readbench.core.store.OutputFolder;
import readbench.core.store.RunOutcome;
import readbench.report.analysis.Analysis;
import readbench.report.model.Case;
import readbench.report.model.GroupTime;
import readbench.report.model.Results;
import readbench.report.model.Workload;

/** The results so far. Each run is in the journal before it counts. */
final class Recorder implements AutoCloseable {
    private final Results blank;
    private final int runs;
    private final OutputFolder folder;
    private final Journal journal;
    private final LongSupplier wallNs;
    private final List<Case> cases;
    private final Preview preview = new Preview();
    private int groups;
    private @Nullable Analysis published;
    private @Nullable String stopped;

    /** @param elapsedNs the time since this command began */
    Recorder(
            Journal.Header plan,
            List<Journal.Line> earlier,
            OutputFolder folder,
            Journal journal,
            LongSupplier elapsedNs) {
        this.blank = plan.blank();
        this.runs = plan.request().settings().get(Options.RUNS);
        this.folder = folder;
        this.journal = journal;
        this.cases = new ArrayList<>(blank.cases());
        long earlierNs = earlier.isEmpty() ? 0 : earlier.getLast().wallNs();
        this.wallNs = () -> earlierNs + elapsedNs.getAsLong();
        earlier.forEach(line -> count(line.outcome()));
        this.groups = cases.stream()
                .flatMap(row -> row.runs().stream())
                .flatMap(run -> Objects.requireNonNullElse(run.groups(), List.<GroupTime>of()).stream())
                .mapToInt(GroupTime::group)
                .max()
                .orElse(0);
    }

    OutputFolder folder() {
        return folder;
    }

    List<Case> cases() {
        return Collections.unmodifiableList(cases);
    }

    /** A number that no group of these results has. */
    int newGroup() {
        return ++groups;
    }

    void add(RunOutcome outcome) throws IOException {
        try {
            journal.append(new Journal.Line(outcome, wallNs.getAsLong()));
        } catch (IOException e) {
            throw new IOException("cannot record a run in " + folder.path() + ": " + Causes.reason(e), e);
        }
        count(outcome);
    }

    /** A first pass whose run has not finished. It is shown, and not recorded. */
    void preview(RunOutcome firstPass) {
        preview.add(firstPass);
        published = null;
    }

    /** Records why measuring cannot go on. */
    void stop(String why) {
        stopped = why;
        published = null;
    }

    Results results() {
        return results(blank.workloads(), cases);
    }

    /** Brings the report's files up to date. */
    Analysis publish() throws IOException {
        Analysis analysis = published;
        if (analysis == null) {
            analysis = Analysis.of(results(preview.workloads(blank.workloads(), cases), preview.cases(cases)));
            folder.write(analysis);
            published = analysis;
        }
        return analysis;
    }

    @Override
    public void close() throws IOException {
        journal.close();
    }

    private Results results(List<Workload> workloads, List<Case> shown) {
        boolean complete = stopped == null && cases.stream().allMatch(row -> Schedule.missingRuns(row, runs) == 0);
        return new Results(
                blank.format(),
                blank.method(),
                complete,
                stopped,
                blank.version(),
                blank.started(),
                blank.command(),
                blank.seed(),
                wallNs.getAsLong(),
                blank.host(),
                blank.rules(),
                blank.runtimes(),
                workloads,
                List.copyOf(shown),
                List.of(),
                blank.claims());
    }

    private void count(RunOutcome outcome) {
        cases.set(outcome.index(), outcome.addTo(cases.get(outcome.index())));
        published = null;
    }
}
