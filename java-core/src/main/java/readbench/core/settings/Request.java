package readbench.core.settings;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import readbench.core.Causes;
import readbench.core.UsageException;
import readbench.core.fileset.FileList;
import readbench.core.runtime.Code;
import readbench.core.runtime.RuntimeSpec;
import readbench.report.model.Claim;

/**
 * All that the user asked for, with nothing left to read from anywhere else: what {@code --resume} keeps.
 *
 * @param settings those that hold for the whole command
 * @param command the arguments that rerun it, safe to share
 * @param seed what shuffles the rounds
 * @param folder the working directory, which relative names and flags start from; null where a journal has none
 */
public record Request(
        Settings settings,
        List<Experiment> experiments,
        List<Claim> claims,
        List<String> command,
        long seed,
        @Nullable Path folder) {
    public static final int MOST_WORKLOADS = 1_000;

    /** @param say is told what was left out of a config file that was only found */
    public static Request of(Settings typed, InputStream standardInput, Consumer<String> say) {
        FoundConfig found = new FoundConfig(typed);
        Suite config = config(typed, found);
        Settings user = typed.over(config.settings());
        Optional<Suite> named = user.all(Options.SUITE).stream()
                .flatMap(text -> Suite.splitNames(text, user.resolve(Options.SUITE, Path.of(""))).stream())
                .distinct()
                .map(name -> Suite.find(name, user.resolve(Options.SUITE, Path.of("")), List.of()))
                .reduce(Suite::concat)
                .map(suite -> typed.has(Options.SUITE) || typed.has(Options.CONFIG) ? suite : found.limit(suite));
        Suite suite = named.orElse(config);
        Settings settings = typed.over(suite.settings().over(config.settings()));
        found.notice().ifPresent(notice -> {
            if (settings.has(Options.FAIL_IF_SLOWER)) {
                throw new UsageException("the gate would not judge what the config file means. " + notice);
            }
            say.accept(notice);
        });
        Map<String, RuntimeSpec> defined = new LinkedHashMap<>(config.runtimes());
        defined.putAll(suite.runtimes());

        Map<Path, List<String>> lists = new HashMap<>();
        List<Experiment> experiments = new ArrayList<>();
        for (Suite.Part part : suite.partsOrItself()) {
            boolean full = settings.get(Options.FULL_SIZE);
            Settings own = full ? part.fullSize().over(part.settings()) : part.settings();
            // The workload options of a config file must not apply to a suite's workloads.
            Settings layered = typed.over(own.over(
                    named.isPresent() ? config.settings().filterOptions(Options::isCommandWide) : config.settings()));
            List<String> notes = new ArrayList<>(part.notes());
            notes.addAll(full ? List.of() : part.scaleNotes());
            List<String> changes = Rerun.arguments(
                    typed,
                    Options.PER_WORKLOAD.stream()
                            .filter(option -> !Options.CASES.contains(option))
                            .toList());
            if (!suite.claims().isEmpty() && !changes.isEmpty()) {
                notes.add("Changed from the suite by " + String.join(" ", changes)
                        + ", so its published figures may not apply.");
            }
            List<String> listed = layered.path(Options.FILES_FROM)
                    .map(file -> lists.computeIfAbsent(file, _ -> readList(layered, file, standardInput)))
                    .orElse(List.of());
            List<Code> code = CodeFiles.chosen(layered);
            experiments.add(new Experiment(
                    named.isPresent() ? part.suite() : null,
                    part.name(),
                    layered,
                    Variants.chosen(layered, defined, code),
                    listed,
                    notes,
                    code));
        }
        Request request = new Request(
                settings,
                experiments,
                suite.claims(),
                Rerun.arguments(typed, Options.ALL),
                settings.find(Options.SEED).orElseGet(() -> (long) new Random().nextInt(Integer.MAX_VALUE)),
                Path.of("").toAbsolutePath());
        request.checkNames();
        return request;
    }

    /** Every built-in kind of runtime, and those that the config file defines. */
    public static List<RuntimeSpec> knownRuntimes(Settings typed, Consumer<String> say) {
        FoundConfig found = new FoundConfig(typed);
        Map<String, RuntimeSpec> known = new LinkedHashMap<>();
        Variants.KINDS.forEach(kind -> known.put(kind.word(), RuntimeSpec.of(kind)));
        known.putAll(config(typed, found).runtimes());
        found.notice().ifPresent(say);
        return List.copyOf(known.values());
    }

    private static Suite config(Settings typed, FoundConfig found) {
        return typed.path(Options.CONFIG)
                .map(file -> Suite.read(file, List.of()))
                .orElseGet(() -> Files.exists(FoundConfig.FILE)
                        ? found.limit(Suite.read(FoundConfig.FILE, List.of()))
                        : Suite.EMPTY);
    }

    public Path workingFolder() {
        return folder != null && Files.isDirectory(folder)
                ? folder
                : Path.of("").toAbsolutePath();
    }

    /** Each runtime once, in the order first asked for. */
    public List<RuntimeSpec> runtimes() {
        Map<String, RuntimeSpec> byName = new LinkedHashMap<>();
        for (RuntimeSpec runtime : experiments.stream()
                .flatMap(experiment -> experiment.runtimes().stream())
                .toList()) {
            RuntimeSpec earlier = byName.putIfAbsent(runtime.name(), runtime);
            if (earlier != null
                    && !(earlier.kind() == runtime.kind()
                            && Objects.equals(earlier.executable(), runtime.executable())
                            && Objects.equals(earlier.image(), runtime.image()))) {
                throw new UsageException("two runtimes are called " + runtime.name()
                        + "; name each, as in --runtime old=node@PATH --runtime new=node");
            }
        }
        return List.copyOf(byName.values());
    }

    /** Each file of the user's code once. */
    public List<Code> code() {
        return experiments.stream()
                .flatMap(experiment -> experiment.code().stream())
                .distinct()
                .toList();
    }

    private void checkNames() {
        Set<String> taken = new HashSet<>();
        for (Code code : code()) {
            if (!taken.add(Spelling.normal(code.name()))
                    || experiments.stream().anyMatch(each -> Collections.frequency(each.code(), code) > 1)) {
                throw new UsageException("two files of code are called " + code.name()
                        + "; name each, as in --code old=FILE --code new=FILE");
            }
        }
        List<String> names = runtimes().stream().map(RuntimeSpec::name).toList();

        for (Option<RuntimeSetting> option : List.of(Options.ENV, Options.FLAG, Options.OPEN_FILES)) {
            settings.all(option).stream()
                    .flatMap(tweak -> Stream.ofNullable(tweak.runtime()))
                    .filter(name -> !names.contains(name))
                    .findFirst()
                    .ifPresent(name -> {
                        throw new UsageException(
                                settings.origin(option) + ": " + name + " is not among the runtimes being measured ("
                                        + String.join(", ", names) + "); add it with --runtime");
                    });
        }
        if (settings.rules().failIfSlower() != null && !settings.has(Options.BASELINE)) {
            throw new UsageException(
                    settings.origin(Options.FAIL_IF_SLOWER) + " needs something to compare with; add --baseline NAME");
        }
    }

    private static List<String> readList(Settings settings, Path file, InputStream standardInput) {
        boolean piped = settings.get(Options.FILES_FROM).toString().equals("-");
        try (InputStream in = piped ? standardInput : Files.newInputStream(file)) {
            return FileList.read(in);
        } catch (IOException e) {
            throw new UsageException("cannot read " + file + ": " + Causes.reason(e), e);
        }
    }
}
