package readbench.core.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import readbench.core.Commands;
import readbench.report.model.Case;

/** Runners that are told that they run on macOS. */
class MacOsRunnersIT {
    @Test
    void bunIsSkippedOnlyForFsync(@TempDir Path directory) {
        List.of("node", "bun").forEach(Commands::need);
        String options = "--quick --runs 1 --files 2 --op copy --style sync --runtime node,bun"
                + " --flag bun:--define=process.platform=\"darwin\"";
        Compare compare = Compare.in(directory);

        List<Case> cases = compare.measure(options + " --fsync").cases();

        assertThat(cases).map(Case::ranked).containsExactly(true, false);
        assertThat(cases.getLast().reason()).contains("fsync does not flush");
        assertThat(compare.start(options + " --dry-run").output()).contains("bun sync 1\n");
    }
}
