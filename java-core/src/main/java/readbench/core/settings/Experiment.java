package readbench.core.settings;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import readbench.core.runtime.Code;
import readbench.core.runtime.RuntimeSpec;

/**
 * One {@code [[workload]]} of a suite, or the command line by itself, before its sweeps are expanded.
 *
 * @param settings every layer: the config file, then the suite, then the command line
 * @param listed the names that {@code --files-from} gave
 */
public record Experiment(
        @Nullable String suite,
        @Nullable String name,
        Settings settings,
        List<RuntimeSpec> runtimes,
        List<String> listed,
        List<String> notes,
        @Nullable List<Code> code) {
    /** Empty for an older journal, which has no such field. */
    @Override
    public List<Code> code() {
        return Objects.requireNonNullElse(code, List.of());
    }
}
