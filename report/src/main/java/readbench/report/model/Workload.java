package readbench.report.model;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An operation over a frozen list of files.
 *
 * @param suite the title of the experiment that it belongs to
 * @param metric what its headline ranking uses
 * @param namedMetrics the list that {@code --metric} gave; empty without one, and null in results of method 2 or earlier
 * @param files the number of files, or of repeats for a control
 * @param fileSize the size of each generated file, or the number of keys for {@code truthiness}
 * @param content the kind of generated content
 * @param total the operation's checked total per pass, such as UTF-16 units for {@code text}
 * @param leftOut how many of the user's files were left out, by cause
 * @param notes sentences that a reader of its figures needs, such as the scale of a shrunken experiment
 */
public record Workload(
        String name,
        @Nullable String suite,
        Work work,
        Metric metric,
        @Nullable List<Metric> namedMetrics,
        boolean userFiles,
        int files,
        long bytes,
        @Nullable Long fileSize,
        boolean sameFile,
        @Nullable String content,
        long total,
        Map<String, Integer> leftOut,
        List<String> notes) {}
