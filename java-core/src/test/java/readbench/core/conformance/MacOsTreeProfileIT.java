package readbench.core.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import readbench.core.launch.Launcher;
import readbench.core.launch.TreeProfile;
import readbench.core.protocol.Fields;
import readbench.core.runtime.Kind;
import readbench.core.runtime.RuntimeSpec;

class MacOsTreeProfileIT {
    @Test
    void javaRunnerStartsNoChildOfItsOwn(@TempDir Path directory) throws Exception {
        Path file = Files.writeString(directory.resolve("file"), "text");
        Path paths = Files.writeString(directory.resolve("paths"), file + "\0");
        Fields job =
                Fields.parse("task=run\nop=read\nstyle=sync\nconcurrency=1\nlatency_ms=0\nwork=0\npaths=%s\nroot=%s\n"
                        .formatted(paths, directory));
        RuntimeSpec runtime = new RuntimeSpec(
                "mac", Kind.JAVA, null, null, List.of("-Dos.name=Mac OS X"), Map.of(), null, List.of(), true);

        try (Launcher launcher = Installed.launcher(directory)) {
            TreeProfile profile = launcher.start(runtime).profileTree(job, TrialRunner.TIMEOUT);

            assertThat(profile.result().text("tally")).startsWith("1,0,4,");
            assertThat(profile.hasChildProcesses()).isFalse();
        }
    }
}
