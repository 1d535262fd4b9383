package readbench.core.settings;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import readbench.core.UsageException;
import readbench.core.runtime.RuntimeSpec;
import readbench.report.model.Claim;
import readbench.report.model.Concurrency;
import readbench.report.model.Metric;
import tools.jackson.databind.JsonNode;

/**
 * A TOML file: a config file, the user's suite or a built-in one.
 *
 * @param settings those at the top of the file
 */
public record Suite(
        String name,
        String about,
        Settings settings,
        List<Part> parts,
        Map<String, RuntimeSpec> runtimes,
        List<Claim> claims) {
    static final Suite EMPTY = new Suite("", "", Settings.NONE, List.of(), Map.of(), List.of());

    /** The built-in suite that includes all the others. */
    private static final String PUBLISHED = "published";

    /** One {@code [[workload]]}, with its file's top-level settings beneath its own. */
    record Part(
            String suite,
            @Nullable String name,
            Settings settings,
            List<String> notes,
            Settings fullSize,
            List<String> scaleNotes) {}

    public static List<Suite> builtIn() {
        return builtInNames().stream()
                .map(name -> find(name, Path.of(""), List.of()))
                .toList();
    }

    /** @param within the files that include this one */
    static Suite find(String nameOrFile, Path folder, List<Path> within) {
        String name = Spelling.normal(nameOrFile);
        if (builtInNames().contains(name)) {
            return parse(name, Toml.builtIn(name), within);
        }
        Path file = folder.resolve(Options.path(nameOrFile));
        if (!Files.exists(file) && nameOrFile.matches("[\\w-]+")) {
            throw new UsageException("there is no suite " + nameOrFile + "; " + Spelling.advice(name, builtInNames()));
        }
        return read(file, within);
    }

    static Suite read(Path file, List<Path> within) {
        Table table = Toml.read(file);
        Path place = identity(file);
        if (within.contains(place)) {
            throw new UsageException(file + " includes itself; remove it from include");
        }
        return parse(
                String.valueOf(file.getFileName()).replaceFirst("(?i)\\.toml$", ""),
                table,
                Stream.concat(within.stream(), Stream.of(place)).toList());
    }

    /** The same through any link. A pipe has no real path. */
    private static Path identity(Path file) {
        try {
            return Files.isRegularFile(file) ? file.toRealPath() : file.toAbsolutePath();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<String> builtInNames() {
        return Stream.concat(Toml.builtIn(PUBLISHED).texts("include").stream(), Stream.of(PUBLISHED))
                .toList();
    }

    private static Suite parse(String name, Table top, List<Path> within) {
        List<Option<?>> options = Options.ALL.stream()
                .filter(option -> !List.of(Options.CONFIG, Options.RESUME, Options.INHERIT)
                        .contains(option))
                .toList();
        Settings settings = top.allowing(options, "about", "source", "include", "workload", "runtimes", "claim")
                .settings();
        List<Part> parts = new ArrayList<>();
        List<Claim> claims = new ArrayList<>();
        Map<String, RuntimeSpec> runtimes = new LinkedHashMap<>();
        for (String other : top.texts("include")) {
            Suite included = find(other, top.folder(), within);
            included.partsOrItself()
                    .forEach(part -> parts.add(new Part(
                            part.suite,
                            part.name,
                            settings.over(part.settings),
                            part.notes,
                            part.fullSize,
                            part.scaleNotes)));
            if (parts.size() > Request.MOST_WORKLOADS) {
                throw top.mistake("include", "this makes more than " + Request.MOST_WORKLOADS + " workloads");
            }
            claims.addAll(included.claims);
            runtimes.putAll(included.runtimes);
        }
        for (Table workload : top.tables("workload")) {
            workload.allowing(Options.PER_WORKLOAD, "name", "note", "scale", "full-size");
            Map<String, JsonNode> own = new LinkedHashMap<>(workload.entries());
            own.remove("full-size");
            parts.add(new Part(
                    name,
                    workload.text("name").orElse(null),
                    new Table(own, workload.place(), workload.folder(), workload.builtIn())
                            .settings()
                            .over(settings),
                    workload.texts("note"),
                    workload.table("full-size")
                            .map(full -> full.allowing(Options.PER_WORKLOAD).settings())
                            .orElse(Settings.NONE),
                    workload.texts("scale")));
        }
        top.table("runtimes").ifPresent(defined -> runtimes.putAll(Variants.defined(defined)));
        top.tables("claim")
                .forEach(claim -> claims.add(claim(name, top.text("source").orElse(""), claim)));
        return new Suite(name, top.text("about").orElse(""), settings, parts, runtimes, claims);
    }

    /** Splits one value of {@code --suite} at commas, unless it is the path of a file relative to {@code directory}. */
    static List<String> splitNames(String text, Path directory) {
        return Files.exists(directory.resolve(Options.path(text))) ? List.of(text) : ValueLists.items(text);
    }

    /** Returns a suite with the workloads, runtimes and claims of both, which must agree on what they share. */
    Suite concat(Suite other) {
        Map<String, Settings.Given> given = new LinkedHashMap<>(
                settings.filterOptions(Options::isCommandWide).given());
        other.settings.filterOptions(Options::isCommandWide).given().forEach((option, value) -> {
            Settings.Given earlier = given.putIfAbsent(option, value);
            if (earlier != null && !earlier.texts().equals(value.texts())) {
                throw new UsageException(
                        earlier.origin() + " and " + value.origin() + " differ; run the suites separately");
            }
        });
        Map<String, RuntimeSpec> allRuntimes = new LinkedHashMap<>(runtimes);
        other.runtimes.forEach((runtime, spec) -> {
            if (!allRuntimes.computeIfAbsent(runtime, _ -> spec).equals(spec)) {
                throw new UsageException("the suites " + name + " and " + other.name + " define the runtime " + runtime
                        + " differently; rename one");
            }
        });
        return new Suite(
                name + "," + other.name,
                "",
                new Settings(given),
                Stream.concat(partsOrItself().stream(), other.partsOrItself().stream())
                        .toList(),
                allRuntimes,
                Stream.concat(claims.stream(), other.claims.stream()).toList());
    }

    /** A suite with no {@code [[workload]]} is one workload. */
    List<Part> partsOrItself() {
        return parts.isEmpty() ? List.of(new Part(name, null, settings, List.of(), Settings.NONE, List.of())) : parts;
    }

    private static Claim claim(String suite, String source, Table claim) {
        claim.allowing(List.of(), "text", "metric", "published", "published-high", "over", "under");
        return new Claim(
                suite,
                claim.required("text", Function.identity()),
                source,
                claim.required("metric", text -> Spelling.choice(text, List.of(Metric.values()))),
                claim.required("published", Quantities::decimal),
                claim.parsed("published-high", Quantities::decimal).orElse(null),
                side(claim, "over"),
                side(claim, "under"));
    }

    private static Claim.Side side(Table claim, String key) {
        Table side = claim.table(key)
                .orElseThrow(() -> claim.mistake(key, "it is missing"))
                .allowing(List.of(), "workload", "runtime", "style", "concurrency");
        Concurrency concurrency = side.parsed(
                        "concurrency",
                        text -> text.equals("auto")
                                ? Concurrency.AUTO
                                : ValueLists.concurrencies(text).getFirst())
                .orElse(Concurrency.ONE);
        return new Claim.Side(
                side.required("workload", Function.identity()),
                side.required("runtime", Spelling::normal),
                side.required("style", Spelling::normal),
                concurrency);
    }
}
