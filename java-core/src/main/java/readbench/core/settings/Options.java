package readbench.core.settings;

import static java.util.stream.Collectors.joining;
import static readbench.core.settings.Option.choice;
import static readbench.core.settings.Option.many;
import static readbench.core.settings.Option.one;
import static readbench.core.settings.Option.sequence;
import static readbench.core.settings.Option.toggle;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import readbench.core.Home;
import readbench.core.fileset.Content;
import readbench.report.model.Cache;
import readbench.report.model.Concurrency;
import readbench.report.model.Metric;
import readbench.report.model.Operation;
import readbench.report.model.Word;

/** Every option of a measurement, with its default and its help. */
public final class Options {
    public enum Where implements Word {
        AUTO,
        LOCAL,
        DOCKER
    }

    public enum Pull implements Word {
        MISSING,
        NEVER
    }

    public static final Option<RuntimeChoice> RUNTIME = many(
            "runtime",
            "[NAME=]KIND[@PATH|@docker:IMAGE]",
            null,
            text -> ValueLists.items(text).stream().map(RuntimeChoice::parse).toList(),
            "java, graaljs, node and go by default; also graaljs-jit, bun, deno, or a name from the config file.");
    public static final Option<NamedPath> CODE = sequence(
            "code",
            "[NAME=]FILE",
            NamedPath::files,
            "Your own reader, in JavaScript, TypeScript, Java or Go: a file with read, readAll, readEach or list. Bare arguments are the same.");
    public static final Option<NamedPath> CLASS_PATH = sequence(
            "class-path",
            "[NAME=]PATH",
            NamedPath::classPath,
            "The libraries of your Java files, or of one: jars, folders or 'lib/*'.");
    public static final Option<String> STYLE = many(
            "style",
            "STYLE",
            null,
            text -> ValueLists.items(Spelling.normal(text)),
            "Only these styles, beside any code of yours; see compare list.");
    public static final Option<Concurrency> CONCURRENCY = many(
            "concurrency",
            "N",
            "1,16,all",
            ValueLists::concurrencies,
            "Most operations in flight: a number, cores, all, 1..16, or 1..256x2 for doubling.");

    public static final Option<Long> FILES = many(
            "files",
            "N",
            "1000",
            text -> ValueLists.amounts(text, each -> within(Quantities.count(each), 1, Integer.MAX_VALUE)),
            "How many files to generate; a list or range sweeps.");
    public static final Option<Long> SIZE = many(
            "size",
            "SIZE",
            "2732",
            text -> ValueLists.amounts(text, Quantities::size),
            "Bytes in each, such as 4KiB or 1MB; a list or range sweeps.");
    public static final Option<Boolean> SAME_FILE = toggle("same-file", "Generate one file and read it --files times.");
    public static final Option<Content> CONTENT =
            choice("content", "ascii", Content.values(), "Generated text: ascii, latin1 or multibyte.");
    public static final Option<Path> DIR =
            one("dir", "PATH", null, Options::path, "Use the files under this folder. They are only ever read.");
    public static final Option<Path> FILES_FROM =
            one("files-from", "FILE|-", null, Options::path, "Use the files named in this list, or on standard input.");
    public static final Option<String> GLOB =
            sequence("glob", "PATTERN", Options::patterns, "Only files that match; patterns as in .gitignore.");
    public static final Option<String> EXCLUDE =
            sequence("exclude", "PATTERN", Options::patterns, "Leave out files that match.");
    public static final Option<Integer> SAMPLE =
            number("sample", null, 1, Integer.MAX_VALUE, "A seeded sample of this many of your files.");

    public static final Option<Operation> OP = many(
            "op",
            "OP",
            "read",
            choices(Operation.values()),
            words(Stream.of(Operation.values()).filter(Operation::usesFiles)) + "; or a JavaScript control, "
                    + words(Stream.of(Operation.values()).filter(op -> !op.usesFiles())) + ".");
    public static final Option<Cache> CACHE = many(
            "cache", "CACHE", "warm", choices(Cache.values()), "warm, or cold to evict the files before every run.");
    public static final Option<Boolean> WALK = toggle("walk", "Time listing the tree too.");
    public static final Option<Boolean> KEEP = toggle("keep", "Hold all contents until the pass ends.");
    public static final Option<Duration> LATENCY = one(
            "latency",
            "TIME",
            "0",
            Quantities::duration,
            "A timer per file, such as 20ms, which models a remote service. It holds no I/O thread, so for slow storage use --dir on that storage.");
    public static final Option<Integer> WORK =
            number("work", "0", 0, Integer.MAX_VALUE, "Rounds of computation per file, such as 1m.");
    public static final Option<Double> FAIL_RATE = one(
            "fail-rate",
            "PERCENT",
            "0",
            Options::fraction,
            "Fail this share of the files, the same ones in every runtime.");
    public static final Option<Double> MISSING =
            one("missing", "PERCENT", "0", Options::fraction, "For --op stat: the share of the paths that are absent.");
    public static final Option<Boolean> BAIL = toggle("bail", "Stop the pass at the first failure.");
    public static final Option<Boolean> FSYNC = toggle("fsync", "Flush each copy to disk.");
    public static final Option<Boolean> QUICK = toggle("quick", "Time the first pass only.");
    public static final Option<Metric> METRIC = many(
            "metric",
            "METRIC",
            null,
            choices(Metric.values()),
            "The first ranks, and the gate judges each: " + words(Stream.of(Metric.values()))
                    + ". By default steady ranks, where that is measured, and the gate judges one-shot too.");

    public static final Option<Integer> RUNS = number(
            "runs",
            "5",
            1,
            10_000,
            "Rounds, each with fresh processes for every case. Without this option, more follow where advice is undecided.");
    public static final Option<Double> PRECISION = one(
            "precision", "PERCENT", null, Options::positiveFraction, "Add rounds until the intervals are this narrow.");
    public static final Option<Duration> MAX_TIME = new Option<>(
            "max-time",
            Option.Arity.ONE,
            "TIME",
            null,
            text -> Spelling.same(text, "none") ? List.of() : List.of(positiveTime(text)),
            "A limit on the whole command, or none. Without one, rounds are added for 10m at most.");
    public static final Option<Duration> TIMEOUT = one(
            "timeout",
            "TIME",
            "5m",
            Options::positiveTime,
            "A limit on one run of one case, not counting its waits for others.");
    public static final Option<String> BASELINE = one(
            "baseline",
            "NAME",
            null,
            Spelling::normal,
            "Compare each case with the same case on this runtime, or with this code or style.");
    public static final Option<Double> FAIL_IF_SLOWER = one(
            "fail-if-slower",
            "PERCENT",
            null,
            Options::positiveFraction,
            "Exit 1 when a case is this much slower than the baseline, or cannot be judged. Without --metric, one-shot time is allowed at least 5%.");
    public static final Option<Boolean> FAIL_IF_INCONCLUSIVE =
            toggle("fail-if-inconclusive", "Exit 1 also when an interval reaches above that.");
    public static final Option<Double> MARGIN =
            one("margin", "PERCENT", "3%", Options::fraction, "Differences within this are called the same.");
    public static final Option<Long> SEED =
            one("seed", "N", null, Quantities::count, "Seeds the order of the runs; random by default.");
    public static final Option<Long> DATA_SEED =
            one("data-seed", "N", "1", Quantities::count, "Seeds generated files, samples and failures.");

    public static final Option<RuntimeSetting> ENV = sequence(
            "env",
            "[NAME:]VAR=VALUE",
            text -> List.of(RuntimeSetting.variable(text)),
            "Set a variable for one runtime, or for all.");
    public static final Option<RuntimeSetting> FLAG = sequence(
            "flag",
            "NAME:FLAG",
            text -> List.of(RuntimeSetting.flag(text)),
            "Pass a flag to a runtime's executable (for Go, to go build).");
    public static final Option<RuntimeSetting> OPEN_FILES = sequence(
            "open-files",
            "[NAME:]N",
            text -> List.of(RuntimeSetting.limit(text)),
            "The open-file limit of one runtime, or of all.");
    public static final Option<Where> WHERE = choice("where", "auto", Where.values(), "auto, local or docker.");
    public static final Option<Pull> PULL =
            choice("pull", "missing", Pull.values(), "Which images to pull: missing or never.");
    public static final Option<Double> CPUS =
            one("cpus", "N", null, Quantities::decimal, "The CPUs of each container.");
    public static final Option<Long> MEMORY = one(
            "memory",
            "SIZE",
            null,
            text -> within(Quantities.size(text), 8 << 20, Long.MAX_VALUE),
            "The most memory for all live runners together; by default, before the host runs out.");
    public static final Option<Path> DATA_DIR =
            one("data-dir", "PATH", null, Options::path, "Generate files and make copies on this folder's disk.");

    public static final Option<String> SUITE = many(
            "suite",
            "NAME|FILE",
            null,
            ValueLists::requireItems,
            "Built-in suites (see compare list), or your own TOML files.");
    public static final Option<String> ONLY = many(
            "only",
            "NAME",
            null,
            ValueLists::requireItems,
            "Only these workloads of a suite or sweep, as --dry-run names them.");
    public static final Option<Boolean> FULL_SIZE =
            toggle("full-size", "Run a suite's scaled-down experiments at their published size.");
    public static final Option<Path> CONFIG = one(
            "config",
            "FILE",
            null,
            Options::path,
            "Settings in TOML. Otherwise compare.toml is read if present, but chooses no program, flag, variable or place to write.");
    public static final Option<Path> OUT =
            one("out", "DIR", null, Options::path, "Where the report goes; a new folder under results/ by default.");
    public static final Option<Boolean> RESUME = toggle("resume", "Carry on with the plan recorded in --out.");
    public static final Option<Path> INHERIT = one(
            "inherit",
            "DIR",
            null,
            Options::path,
            "Take --env, --flag and the list for --files-from - from the command that wrote this folder.");
    public static final Option<String> LABEL =
            one("label", "TEXT", null, String::strip, "This host's name in a report across hosts.");
    public static final Option<Boolean> DRY_RUN = toggle("dry-run", "Show the plan and stop.");

    static final List<Option<?>> GENERATED = List.of(FILES, SIZE, SAME_FILE, CONTENT);
    static final List<Option<?>> USER_FILES = List.of(DIR, FILES_FROM);
    static final List<Option<?>> CASES = List.of(CODE, CLASS_PATH, RUNTIME, STYLE, CONCURRENCY);
    private static final List<Option<?>> SOURCES = join(GENERATED, USER_FILES, List.of(GLOB, EXCLUDE, SAMPLE));
    private static final List<Option<?>> WORKING =
            List.of(OP, CACHE, WALK, KEEP, LATENCY, WORK, FAIL_RATE, MISSING, BAIL, FSYNC, QUICK, METRIC);

    /** In the order of the help, under its headings. */
    public static final List<Map.Entry<String, List<Option<?>>>> SECTIONS = List.of(
            Map.entry("Cases", CASES),
            Map.entry("Files", SOURCES),
            Map.entry("Work", WORKING),
            Map.entry(
                    "Runs and verdicts",
                    List.of(
                            RUNS,
                            PRECISION,
                            MAX_TIME,
                            TIMEOUT,
                            BASELINE,
                            FAIL_IF_SLOWER,
                            FAIL_IF_INCONCLUSIVE,
                            MARGIN,
                            SEED,
                            DATA_SEED)),
            Map.entry("Variants and places", List.of(ENV, FLAG, OPEN_FILES, WHERE, PULL, CPUS, MEMORY, DATA_DIR)),
            Map.entry(
                    "Suites and output",
                    List.of(SUITE, ONLY, FULL_SIZE, CONFIG, OUT, RESUME, INHERIT, LABEL, DRY_RUN)));

    public static final List<Option<?>> ALL =
            SECTIONS.stream().flatMap(section -> section.getValue().stream()).toList();

    /** Those that a suite may set for each workload. */
    static final List<Option<?>> PER_WORKLOAD = join(CASES, SOURCES, WORKING);

    /** Those whose values are paths on the user's machine. */
    public static final List<Option<Path>> PATHS = List.of(DIR, FILES_FROM, DATA_DIR, CONFIG, OUT, INHERIT);

    private Options() {}

    static boolean isCommandWide(Option<?> option) {
        return !PER_WORKLOAD.contains(option);
    }

    public static Path path(String text) {
        if (text.isBlank()) {
            throw new IllegalArgumentException("it needs a path");
        }
        return text.equals("~") || text.startsWith("~/") ? Path.of(Home.user() + text.substring(1)) : Path.of(text);
    }

    private static Option<Integer> number(String name, @Nullable String fallback, int least, int most, String help) {
        return one(name, "N", fallback, text -> (int) within(Quantities.count(text), least, most), help);
    }

    private static <T extends Word> Function<String, List<T>> choices(T[] choices) {
        return text -> ValueLists.items(text).stream()
                .map(item -> Spelling.choice(item, List.of(choices)))
                .toList();
    }

    private static String words(Stream<? extends Word> choices) {
        return choices.map(Word::word).collect(joining(", ")).replaceFirst(", (?!.*,)", " or ");
    }

    private static List<String> patterns(String text) {
        if (text.matches("(?s).*\\{.*,.*}.*")) {
            throw new IllegalArgumentException(".gitignore patterns have no braces; list them, as in *.js,*.ts");
        }
        return ValueLists.items(text);
    }

    static long within(long value, long least, long most) {
        if (value < least || value > most) {
            throw new IllegalArgumentException(
                    value < least ? "it must be at least " + least : "it must be at most " + most);
        }
        return value;
    }

    private static double fraction(String text) {
        double fraction = Quantities.percent(text);
        if (fraction > 1) {
            throw new IllegalArgumentException("it must be at most 100%");
        }
        return fraction;
    }

    private static double positiveFraction(String text) {
        double fraction = Quantities.percent(text);
        if (fraction == 0) {
            throw new IllegalArgumentException("it must be above 0%");
        }
        return fraction;
    }

    private static Duration positiveTime(String text) {
        Duration time = Quantities.duration(text);
        if (time.isZero()) {
            throw new IllegalArgumentException("it must be above 0");
        }
        return time;
    }

    private static List<Option<?>> join(List<Option<?>> first, List<Option<?>> second, List<Option<?>> third) {
        return Stream.of(first, second, third).flatMap(List::stream).toList();
    }
}
