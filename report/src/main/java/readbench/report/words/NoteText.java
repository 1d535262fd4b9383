package readbench.report.words;

import java.util.Objects;
import java.util.Optional;
import readbench.report.analysis.Analysis;
import readbench.report.analysis.Note;
import readbench.report.analysis.ReadingShare;
import readbench.report.text.Figures;

/** Each note in words, with its next step. */
public final class NoteText {
    private NoteText() {}

    /** Why measuring did not finish, and what to do; empty when it did. */
    public static Optional<String> partial(Analysis analysis) {
        return analysis.notes().stream()
                .filter(Note.Partial.class::isInstance)
                .map(NoteText::of)
                .findFirst();
    }

    public static String of(Note note) {
        return switch (note) {
            case Note.Text(String text) -> text;
            case Note.Noise(String text) -> text;
            case Note.Partial partial ->
                "Partial: "
                        + Objects.requireNonNullElse(
                                partial.stopped(), "measuring had not finished. Carry on with --out DIR --resume.");
            case Note.OneRun _ -> "One run gives figures and no verdicts. Use --runs=5 for those.";
            case Note.MixedPlaces _ ->
                "Rows ran in different places, so a difference may be the container's. Use --where to run in one.";
            case Note.FilesLeftOut(String cause, int files) ->
                "Left out " + Figures.count(files, "file") + ": " + cause + ".";
            case Note.OfReading(ReadingShare reading) ->
                "Reading is " + (reading.share() < 0.001 ? "under 0.1%" : Figures.percent(reading.share()))
                        + " of the time of " + reading.row().label()
                        + (reading.small()
                                ? ", so a better reader cannot help. Speed up the computation, or spread it over the cores."
                                : ".");
            case Note.OfCases cases -> of(cases);
        };
    }

    private static String of(Note.OfCases note) {
        String cases = Words.labels(note.rows());
        return switch (note.kind()) {
            case CLONED -> "The system cloned the files instead of copying their bytes for " + cases + ".";
            case CACHED ->
                "No steady verdict for " + cases
                        + ": the code serves later passes from memory, so only its first pass was timed. Turn its cache off, or use --quick.";
            case PRINTS -> "The code prints as it reads, and that was timed too: " + cases + ". Remove the printing.";
            case BRIDGE -> "GraalJS has no fs or event loop of its own, so its rows measure Readbench's bridge too.";
            case SHARED_PROCESS ->
                "In "
                        + Words.some(note.rows().stream()
                                .map(row -> row.of().runtime())
                                .distinct()
                                .toList())
                        + ", a runtime's cases shared a process for their steady turns. First passes had one each.";
            case TOO_SMALL ->
                Objects.requireNonNull(note.metric()).title() + " was too small to measure, and has no verdict, for "
                        + cases + ". Use more --files.";
            case UNSETTLED ->
                "Still warming up, so no steady verdict: " + cases + ". Fewer --files give more passes to settle in.";
            case SHORT_PASS -> "The first pass is too short to time well for " + cases + ". Use more --files.";
            case NOISY ->
                Objects.requireNonNull(note.metric()).title() + " varies by more than 10% for " + cases
                        + ". Close other programs, or add rounds with --precision=5%.";
        };
    }
}
