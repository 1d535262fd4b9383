package readbench.report.model;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A figure that cases are ranked by. Less is better in all. */
@SuppressWarnings("ImmutableEnumChecker") // the functions hold no state
public enum Metric implements Word {
    ONE_SHOT(
            "One-shot time",
            "Start-up plus the first pass: all that a command-line tool gets.",
            Unit.ELAPSED,
            Origin.FIRST_PASS,
            run -> run.startupNs() + run.firstNs()),
    FIRST(
            "First pass",
            "The first pass through the files in a fresh process, without start-up.",
            Unit.ELAPSED,
            Origin.FIRST_PASS,
            Run::firstNs),
    STEADY(
            "Steady time",
            "One pass through the files, once the process has warmed up.",
            Unit.ELAPSED,
            Origin.TURNS,
            Run::steadyNs),
    CPU(
            "CPU time",
            "User plus system time: per steady pass, or for the whole process where there is only one pass.",
            Unit.NANOSECONDS,
            Origin.TURNS_OR_FIRST_PASS,
            run -> run.userNs() + run.systemNs()),
    MEMORY(
            "Peak memory",
            "The most resident memory that the process held by the end of its first pass.",
            Unit.BYTES,
            Origin.FIRST_PASS,
            Run::peakRssBytes),
    RETAINED(
            "Retained memory",
            "The resident memory that the process held once warm.",
            Unit.BYTES,
            Origin.WARM_UP,
            Run::retainedRssBytes),
    STALL(
            "Stall",
            "The longest that the event loop did not turn during a pass. Other requests wait that long.",
            Unit.NANOSECONDS,
            Origin.UNTIMED_PASS,
            Run::stallNs);

    /** Only an elapsed time is "faster" or "slower". */
    public enum Unit {
        ELAPSED,
        NANOSECONDS,
        BYTES
    }

    private enum Origin {
        FIRST_PASS,
        TURNS,
        TURNS_OR_FIRST_PASS,
        WARM_UP,
        UNTIMED_PASS
    }

    private final String title;
    private final String meaning;
    private final Unit unit;
    private final Origin source;
    private final Function<Run, @Nullable Long> figure;

    Metric(String title, String meaning, Unit unit, Origin source, Function<Run, @Nullable Long> figure) {
        this.title = title;
        this.meaning = meaning;
        this.unit = unit;
        this.source = source;
        this.figure = figure;
    }

    public String title() {
        return title;
    }

    public String meaning() {
        return meaning;
    }

    public Unit unit() {
        return unit;
    }

    public boolean inBytes() {
        return unit == Unit.BYTES;
    }

    /** Whether it is the same figure with or without turns. */
    public boolean fromFirstPass() {
        return source == Origin.FIRST_PASS;
    }

    /** Whether a run that takes turns has it from those, and so paired with the other cases'. */
    public boolean fromTurns() {
        return source == Origin.TURNS || source == Origin.TURNS_OR_FIRST_PASS;
    }

    public boolean needsTurns() {
        return source == Origin.TURNS || source == Origin.WARM_UP;
    }

    /** Whether it is the cost of a whole pass, so that there is a rate. */
    public boolean hasRate() {
        return !inBytes() && source != Origin.UNTIMED_PASS;
    }

    /** The run's figure in nanoseconds or bytes, or null when the run did not measure it. */
    public @Nullable Long of(Run run) {
        return figure.apply(run);
    }
}
