package readbench.core.measure;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import readbench.core.UsageException;
import readbench.core.launch.Digests;
import readbench.core.launch.MissingRuntimeException;
import readbench.core.protocol.Failure;
import readbench.core.protocol.RunnerException;
import readbench.core.protocol.StyleSupport;
import readbench.core.runtime.Code;
import readbench.core.settings.Request;
import readbench.core.settings.Spelling;
import readbench.report.model.Case;
import readbench.report.model.Style;

/** The user's code, loaded in each runtime of its language. */
final class UserCode {
    /** By runtime, in the order of the files. */
    private final Map<String, Map<Code, StyleSupport>> offers = new HashMap<>();

    /** By runtime and style. */
    private final Map<List<String>, LaunchedRuntime> loaded = new HashMap<>();

    private final Map<String, Map<String, String>> jobFields = new HashMap<>();

    /** Code that loads nowhere is bad usage. Where only some runtimes refuse it, their rows are skipped. */
    void load(Request request, Map<String, LaunchedRuntime> runtimes, CallSamples samples, Console console)
            throws IOException {
        Set<String> taken = Stream.concat(
                        runtimes.keySet().stream(),
                        runtimes.values().stream()
                                .flatMap(runtime -> runtime.description().offers().stream())
                                .map(offer -> offer.style().name()))
                .collect(toSet());
        for (Code code : request.code()) {
            String style = taken.contains(Spelling.normal(code.name()))
                    ? code.name() + "." + PathUtils.getExtension(code.file())
                    : code.name();
            List<String> able = runtimes.keySet().stream()
                    .filter(name -> code.language()
                            .runsOn(Objects.requireNonNull(runtimes.get(name))
                                    .spec()
                                    .kind()))
                    .toList();
            int refusals = 0;
            for (String name : able) {
                console.status("Loading " + style + " in " + name);
                Optional<Failure> failure =
                        load(code, request.code(), samples, style, name, Objects.requireNonNull(runtimes.get(name)));
                if (failure.isPresent()) {
                    console.say(
                            code.file().getFileName() + " on " + name + ": "
                                    + failure.get().summary(),
                            failure.get().detail());
                    refusals++;
                }
            }
            if (refusals > 0 && refusals == able.size()) {
                throw new UsageException("cannot run " + code.file().getFileName() + ", so nothing was measured");
            }
        }
    }

    Map<Code, StyleSupport> offers(String runtime) {
        return offers.getOrDefault(runtime, Map.of());
    }

    /** The fields that the code adds to every job of its runtime, so that all cases start with the same set-up. */
    Map<String, String> jobFields(String runtime) {
        return jobFields.getOrDefault(runtime, Map.of());
    }

    Optional<LaunchedRuntime> find(Case row) {
        return Optional.ofNullable(loaded.get(List.of(row.runtime(), row.style())));
    }

    private Optional<Failure> load(
            Code code, List<Code> allCode, CallSamples samples, String style, String name, LaunchedRuntime runtime)
            throws IOException {
        Map<Code, StyleSupport> own = offers.computeIfAbsent(name, _ -> new LinkedHashMap<>());
        String sha256 = Digests.sha256(List.of(), code.file());
        try {
            LaunchedRuntime with = runtime.load(code.withOtherReaders(allCode), samples);
            StyleSupport offer = with.description().offers().getFirst();
            String libraries = Objects.requireNonNull(with.code()).librariesDigest();
            own.put(
                    code,
                    new StyleSupport(
                            style(style, offer.style().api(), sha256, libraries),
                            offer.limits(),
                            offer.supports(),
                            offer.streams(),
                            true,
                            null));
            loaded.put(List.of(name, style), with);
            jobFields
                    .computeIfAbsent(name, _ -> new TreeMap<>())
                    .putAll(with.answer().below("job."));
            return Optional.empty();
        } catch (RunnerException e) {
            Failure failure = LoadedCode.explain(e.failure());
            own.put(
                    code,
                    new StyleSupport(
                            style(style, "", sha256, ""),
                            StyleSupport.Concurrencies.AUTO,
                            Set.of(),
                            Set.of(),
                            true,
                            failure.summary()));
            return Optional.of(failure);
        } catch (MissingRuntimeException e) {
            throw new UsageException("runtime " + name + ": " + e.getMessage(), e);
        }
    }

    private static Style style(String name, String api, String sha256, String libraries) {
        return new Style(name, false, api, "", "", null, new Style.OwnCode(sha256, libraries));
    }
}
