package readbench.report.analysis;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import readbench.report.model.Metric;

/** Something that a reader of the figures should know. */
public sealed interface Note {
    /** A sentence that came with the results. */
    record Text(String text) implements Note {}

    /** @param stopped why measuring cannot be resumed; null if it can */
    record Partial(@Nullable String stopped) implements Note {}

    /** What makes the machine noisy. */
    record Noise(String text) implements Note {}

    record OneRun() implements Note {}

    record MixedPlaces() implements Note {}

    record FilesLeftOut(String cause, int files) implements Note {}

    record OfReading(ReadingShare share) implements Note {}

    /** @param metric the one that it affects; null for all */
    record OfCases(Topic kind, @Nullable Metric metric, List<Row> rows) implements Note {}

    enum Topic {
        CLONED,
        CACHED,
        PRINTS,
        BRIDGE,
        SHARED_PROCESS,
        TOO_SMALL,
        UNSETTLED,
        SHORT_PASS,
        NOISY
    }

    /** The cases that it is about; empty when it is about all. */
    default List<Row> rows() {
        return this instanceof OfReading(ReadingShare share) ? List.of(share.row()) : List.of();
    }

    /** Whether it could change the reader's choice. */
    default boolean important() {
        return !(this instanceof Noise)
                && !(this instanceof OfCases cases
                        && Set.of(Topic.BRIDGE, Topic.SHARED_PROCESS, Topic.NOISY)
                                .contains(cases.kind()));
    }
}
