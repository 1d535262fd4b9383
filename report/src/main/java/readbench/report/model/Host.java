package readbench.report.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The machine that measured. It holds no host name, since results are shared.
 *
 * @param label the user's name for it in a report across hosts
 * @param noise what makes its figures less steady, as sentences
 */
public record Host(
        @Nullable String label,
        String os,
        String kernel,
        String arch,
        String cpu,
        int cores,
        long memoryBytes,
        String fileSystem,
        List<String> noise) {}
