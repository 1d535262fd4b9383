package readbench.core.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.foreign.Arena;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import readbench.core.check.Checker;
import readbench.core.check.Expected;
import readbench.core.fileset.Content;
import readbench.core.fileset.FileSet;
import readbench.core.fileset.Generator;
import readbench.core.fileset.Source;
import readbench.core.launch.Launcher;
import readbench.core.launch.Runner;
import readbench.core.protocol.FirstPassReply;
import readbench.core.protocol.Job;
import readbench.core.runtime.Kind;
import readbench.report.model.Cache;
import readbench.report.model.Concurrency;
import readbench.report.model.Operation;
import readbench.report.model.Work;

/** Peak memory is the run's own: neither inherited from this JVM or an earlier run, nor blind to what is held. */
class PeakMemoryIT {
    private static final int MIB = 1 << 20;

    /** Small enough that no collector gives each file a region of its own. */
    private static final int FILE_BYTES = 64 << 10;

    @TempDir
    Path scratch;

    @ParameterizedTest
    @EnumSource(names = {"JAVA", "GRAALJS", "NODE", "GO"})
    void followsWhatARunHolds(Kind kind) throws Exception {
        try (Launcher launcher = Installed.launcher(scratch);
                Arena arena = Arena.ofConfined()) {
            Runner runner = Installed.start(launcher, kind);
            long tiny = peakMib(launcher, runner, 0);
            // A collector that copies holds some of it twice.
            assertThat(peakMib(launcher, runner, 200) - tiny).isBetween(170L, 400L);
            assertThat(peakMib(launcher, runner, 300) - tiny).isGreaterThan(270);
            arena.allocate(300L * MIB).fill((byte) 1); // Now the parent is large too.
            assertThat(peakMib(launcher, runner, 0)).isBetween(tiny - 40, tiny + 40);
        }
    }

    private long peakMib(Launcher launcher, Runner runner, int heldMib) throws Exception {
        Source.Generated source =
                new Source.Generated(Math.max(1, heldMib * (MIB / FILE_BYTES)), FILE_BYTES, true, Content.ASCII);
        FileSet files = Generator.generate(source, false, Files.createTempDirectory(scratch, "files"), 1);
        Work keep = new Work(Operation.READ, Cache.WARM, false, true, 0, 0, 0, false, false, true, null);
        Job job = new Job(
                "sync",
                Concurrency.ONE,
                keep,
                new SampleFiles.Staged(files, launcher.stage(files)).locations(),
                files.count(),
                0,
                List.of());
        FirstPassReply result = FirstPassReply.of(
                runner.run(job.firstPass(false), TrialRunner.TIMEOUT).result(), false);
        assertThat(Checker.fault(Expected.of(files, keep, 1), Concurrency.ONE, result))
                .isEmpty();
        return result.peakRssBytes() / MIB;
    }
}
