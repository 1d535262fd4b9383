package readbench.core.measure;

import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import readbench.core.launch.Exit;
import readbench.core.launch.Launcher;
import readbench.core.launch.MissingRuntimeException;
import readbench.core.launch.Runner;
import readbench.core.launch.RunnerWithFields;
import readbench.core.protocol.Description;
import readbench.core.protocol.Failure;
import readbench.core.protocol.Fields;
import readbench.core.protocol.ProtocolException;
import readbench.core.protocol.RunnerException;
import readbench.core.runtime.Code;
import readbench.core.runtime.Language;
import readbench.core.runtime.Redaction;
import readbench.core.runtime.RuntimeSpec;
import readbench.core.runtime.TuningVariables;
import readbench.report.model.Case;
import readbench.report.model.Place;
import readbench.report.model.RuntimeInfo;

/**
 * A launched runtime, with the styles that it described.
 *
 * @param startup how long its process took to answer
 * @param code the user's, which all its jobs run; null for the runner's own styles
 */
public record LaunchedRuntime(
        RuntimeSpec spec,
        Place place,
        Launcher launcher,
        Runner runner,
        Fields answer,
        Description description,
        Duration startup,
        @Nullable LoadedCode code) {
    private static final Duration DESCRIBE_TIMEOUT = Duration.ofMinutes(2);

    /** @param inherited the names of the variables that it may inherit */
    public static LaunchedRuntime of(
            RuntimeSpec spec, Place place, Launcher launcher, boolean aotCache, Set<String> inherited)
            throws MissingRuntimeException, IOException {
        Runner runner = launcher.start(spec, aotCache);
        Set<String> variables = new TreeSet<>(spec.env().keySet());
        variables.addAll(TuningVariables.names(spec.kind(), inherited));
        try {
            Exit exit = describe(runner, Description.job(variables));
            Description description = Description.of(exit.result());
            if (!description.env().entrySet().containsAll(spec.env().entrySet())) {
                throw new ProtocolException("it did not see the variables that were set for it, "
                        + spec.env().keySet());
            }
            return new LaunchedRuntime(
                    spec,
                    place,
                    launcher,
                    runner,
                    exit.result(),
                    description,
                    Duration.ofNanos(exit.processNs()),
                    null);
        } catch (ProtocolException | RunnerException e) {
            throw new MissingRuntimeException("it does not start: " + e.getMessage());
        }
    }

    /** The same runtime with the user's code as its one style. */
    LaunchedRuntime load(Code file, CallSamples samples) throws MissingRuntimeException, RunnerException, IOException {
        Runner with = launcher.load(spec, file);
        String samplePaths = file.language() == Language.JAVASCRIPT ? samples.stagePaths(launcher) : "";
        Exit exit = describe(with, Description.job(Set.of()).with(Map.of("samples", samplePaths)));
        return new LaunchedRuntime(
                spec,
                place,
                launcher,
                with,
                exit.result(),
                Description.ofCode(exit.result()),
                Duration.ofNanos(exit.processNs()),
                LoadedCode.of(file, with, exit));
    }

    LaunchedRuntime withJobFields(Map<String, String> fields) {
        return new LaunchedRuntime(
                spec, place, launcher, new RunnerWithFields(runner, fields), answer, description, startup, code);
    }

    /** The row's style, as this runner calls it. */
    String styleOf(Case row) {
        return code == null
                ? row.style()
                : description.offers().getFirst().style().name();
    }

    /** One that is killed is asked again, so that a stray kill does not pass for a missing runtime. */
    private static Exit describe(Runner runner, Fields job) throws IOException, RunnerException {
        try {
            return runner.run(job, DESCRIBE_TIMEOUT);
        } catch (RunnerException e) {
            if (e.failure().cause() != Failure.Cause.SIGNAL && e.failure().cause() != Failure.Cause.CONTAINER) {
                throw e;
            }
            return runner.run(job, DESCRIBE_TIMEOUT);
        }
    }

    /** @param operations those whose files the results need */
    RuntimeInfo info(Redaction redaction, UserCode userCode, Set<String> operations) {
        Map<String, String> env = new TreeMap<>(description.env());
        env.replaceAll(redaction::variable);
        Map<String, String> facts = new TreeMap<>(runner.facts());
        facts.putAll(userCode.jobFields(spec.name()));
        if (description.cpus() != null) {
            facts.putIfAbsent("cpus", description.cpus().toString());
        }
        return new RuntimeInfo(
                spec.name(),
                spec.kind().word(),
                place,
                description.version(),
                description.engine(),
                runner.executableSha256(),
                redaction.flags(spec.flags()),
                env,
                description.openFiles(),
                facts,
                Stream.concat(description.offers().stream(), userCode.offers(spec.name()).values().stream())
                        .map(offer -> offer.style().only(operations))
                        .toList());
    }
}
