package readbench.report.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;
import readbench.report.model.Metric;
import readbench.report.model.Results;
import readbench.report.model.Verification;
import readbench.report.model.Workload;
import readbench.report.stats.LogMean;

/** Finds what a reader should know before trusting the figures. */
final class Notes {
    /** Below this, one interrupt or page fault is a large part of a pass that is timed once. */
    private static final double SHORT_PASS_NS = 100_000;

    /** A run-to-run standard deviation, in log units, that hides all but large differences. */
    private static final double NOISY = 0.10;

    /** A runtime's own warning can be this long. */
    private static final long STRAY_OUTPUT_BYTES = 400;

    private Notes() {}

    static List<Note> of(Results results) {
        List<Note> notes = new ArrayList<>();
        if (!results.complete()) {
            notes.add(new Note.Partial(results.stopped()));
        } else if (results.cases().stream()
                        .mapToInt(of -> of.runs().size())
                        .max()
                        .orElse(0)
                == 1) {
            notes.add(new Note.OneRun());
        }
        if (Row.placesMixed(results)) {
            notes.add(new Note.MixedPlaces());
        }
        results.host().noise().forEach(noise -> notes.add(new Note.Noise(noise)));
        return List.copyOf(notes);
    }

    static List<Note> of(Workload workload, List<Row> rows, List<Ranking> rankings) {
        List<Note> notes = new ArrayList<>();
        workload.notes().forEach(text -> notes.add(new Note.Text(text)));
        new TreeMap<>(workload.leftOut()).forEach((cause, count) -> notes.add(new Note.FilesLeftOut(cause, count)));
        ReadingShare.of(rows).forEach(share -> notes.add(new Note.OfReading(share)));
        notes.add(about(Note.Topic.CLONED, rows, Notes::cloned));
        notes.add(about(Note.Topic.CACHED, rows, row -> row.of().cached()));
        notes.add(about(Note.Topic.PRINTS, rows, Notes::prints));
        notes.add(about(
                Note.Topic.BRIDGE,
                rows,
                row -> row.of().ranked()
                        && row.runtime().bridged()
                        && workload.work().op().usesFiles()));
        notes.add(about(
                Note.Topic.SHARED_PROCESS,
                rows,
                row -> row.of().runs().stream().anyMatch(run -> Boolean.TRUE.equals(run.sharedProcess()))));
        for (Ranking ranking : rankings) {
            boolean own = ranking.metric() == workload.metric();
            notes.add(about(
                    Note.Topic.TOO_SMALL, ranking, entry -> !entry.summary().positive()));
            notes.add(about(
                    Note.Topic.UNSETTLED, ranking, entry -> ranking.metric() == Metric.STEADY && !entry.settled()));
            notes.add(about(
                    Note.Topic.SHORT_PASS,
                    ranking,
                    entry -> own
                            && ranking.metric() == Metric.FIRST
                            && entry.canBeJudged()
                            && entry.value() < SHORT_PASS_NS));
            notes.add(about(Note.Topic.NOISY, ranking, entry -> own && noisy(entry)));
        }
        notes.removeIf(note -> note instanceof Note.OfCases && note.rows().isEmpty());
        return List.copyOf(notes);
    }

    private static Note about(Note.Topic kind, List<Row> rows, Predicate<Row> test) {
        return new Note.OfCases(kind, null, rows.stream().filter(test).toList());
    }

    private static Note about(Note.Topic kind, Ranking ranking, Predicate<Entry> test) {
        return new Note.OfCases(
                kind,
                ranking.metric(),
                ranking.entries().stream().filter(test).map(Entry::row).toList());
    }

    /** Runs that took turns vary with the machine too, but their ratios do not. */
    private static boolean noisy(Entry entry) {
        LogMean log = entry.summary().log();
        return entry.canBeJudged()
                && !entry.summary().sample().paired()
                && Math.sqrt(log.variance() * (log.freedom() + 1)) > NOISY;
    }

    private static boolean prints(Row row) {
        Verification verification = row.of().verification();
        return verification != null && Objects.requireNonNullElse(verification.printedBytes(), 0L) > STRAY_OUTPUT_BYTES;
    }

    private static boolean cloned(Row row) {
        Verification verification = row.of().verification();
        return verification != null && Boolean.TRUE.equals(verification.cloned());
    }
}
