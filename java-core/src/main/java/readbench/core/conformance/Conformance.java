package readbench.core.conformance;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import readbench.core.launch.Launcher;
import readbench.core.launch.Runner;
import readbench.core.protocol.Description;
import readbench.core.protocol.ProtocolException;
import readbench.core.protocol.RunnerException;
import readbench.core.protocol.StyleSupport;

/** The one suite that every runner passes, wherever it runs. */
public final class Conformance {
    private static final String UNSET = "READBENCH_NEVER_SET";

    private Conformance() {}

    /** @param fault null when the check passed */
    public record Finding(String check, @Nullable String fault) {}

    /**
     * Checks every style that is available.
     *
     * @param scratch a private folder, which the caller removes
     */
    public static List<Finding> run(Launcher launcher, Runner runner, Path scratch) throws IOException {
        return run(launcher, runner, scratch, _ -> true);
    }

    public static List<Finding> run(Launcher launcher, Runner runner, Path scratch, Predicate<String> styles)
            throws IOException {
        Description description;
        try {
            description = Description.of(runner.run(Description.job(List.of("PATH", UNSET)), TrialRunner.TIMEOUT)
                    .result());
            checkDescription(description);
        } catch (ProtocolException | RunnerException e) {
            return List.of(new Finding("describe", e.getMessage()));
        }
        List<Finding> findings = new ArrayList<>(List.of(new Finding("describe", null)));
        TrialRunner trials = new TrialRunner(
                runner, new SampleFiles(launcher, Files.createTempDirectory(scratch, "specimens")), description);
        for (StyleSupport offer : description.offers()) {
            if (offer.unavailable() == null && styles.test(offer.style().name())) {
                for (Trial trial : Trial.of(offer)) {
                    findings.add(new Finding(trial.name(), faultOf(trials, trial)));
                }
            }
        }
        return List.copyOf(findings);
    }

    private static @Nullable String faultOf(TrialRunner trials, Trial trial) throws IOException {
        try {
            trials.examine(trial);
            return null;
        } catch (ProtocolException | RunnerException e) {
            return e.getMessage();
        }
    }

    private static void checkDescription(Description description) {
        TrialRunner.require(!description.version().isBlank(), "its version is blank");
        TrialRunner.require(
                description.env().containsKey("PATH") && !description.env().containsKey(UNSET),
                "it must give env.NAME for exactly those of the variables asked for that are set");
        TrialRunner.require(
                description.offers().stream().anyMatch(offer -> offer.unavailable() == null),
                "it has no style that can run");
        for (StyleSupport offer : description.offers()) {
            String key = "style." + offer.style().name();
            TrialRunner.require(!offer.style().source().isBlank(), key + ".source is blank");
            TrialRunner.require(!Trial.of(offer).isEmpty(), key + ".supports names no operation");
            for (String word : offer.supports()) {
                TrialRunner.require(Trial.WORDS.contains(word), key + ".supports has an unknown word: " + word);
            }
        }
    }
}
