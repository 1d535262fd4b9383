package readbench.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import readbench.report.model.Case;
import readbench.report.model.Claim;
import readbench.report.model.Concurrency;
import readbench.report.model.GroupTime;
import readbench.report.model.Host;
import readbench.report.model.Metric;
import readbench.report.model.Operation;
import readbench.report.model.Place;
import readbench.report.model.Results;
import readbench.report.model.Rules;
import readbench.report.model.Run;
import readbench.report.model.RuntimeInfo;
import readbench.report.model.Status;
import readbench.report.model.Style;
import readbench.report.model.Verification;
import readbench.report.model.Work;
import readbench.report.model.Workload;

/** Made-up results for tests. Cases belong to the workload named last; runtimes and styles declare themselves. */
public final class ResultsBuilder {
    public static final Rules NO_GATE = new Rules(null, 0.03, null, false);

    private static final Set<String> TUNED = Set.of("tuned", "io-uring");

    private final List<Workload> workloads = new ArrayList<>();
    private final List<Case> cases = new ArrayList<>();
    private final List<Claim> claims = new ArrayList<>();
    private final Map<String, Map<String, String>> env = new LinkedHashMap<>();
    private final Map<String, String> kinds = new LinkedHashMap<>();
    private List<String> command = List.of("--runs=5");
    private Rules rules = NO_GATE;
    private Place where = Place.LOCAL;
    private boolean complete = true;
    private long openFiles = 1_048_576;
    private List<String> ownStyles = List.of();
    private List<Metric> namedMetrics = List.of(Metric.STEADY);
    private String label;
    private Integer method = Results.METHOD;
    private String source = "read(path);";
    private String stopped;

    /** Five times around a centre, about 1% apart. */
    public static double[] around(double ms) {
        return new double[] {ms, ms * 1.01, ms / 1.01, ms * 1.02, ms / 1.02};
    }

    public ResultsBuilder workload(String name, int files, long size) {
        Work work = Work.plain(Operation.READ);
        return workload(new Workload(
                name,
                null,
                work,
                Metric.STEADY,
                namedMetrics,
                false,
                files,
                files * size,
                size,
                false,
                "ascii",
                files * size,
                Map.of(),
                List.of()));
    }

    public ResultsBuilder workload(Workload workload) {
        workloads.add(workload);
        return this;
    }

    /** One run for each steady time, in milliseconds. Its other figures follow from that time. */
    public ResultsBuilder ok(String runtime, String style, Object concurrency, double... ms) {
        return ok(runtime, style, concurrency, true, ms);
    }

    public ResultsBuilder unsettled(String runtime, String style, Object concurrency, double... ms) {
        return ok(runtime, style, concurrency, false, ms);
    }

    public ResultsBuilder failed(String runtime, String style, Object concurrency, String reason) {
        return add(runtime, style, concurrency, Status.FAILED, reason, List.of());
    }

    public ResultsBuilder skipped(String runtime, String style, Object concurrency, String reason) {
        return add(runtime, style, concurrency, Status.SKIPPED, reason, List.of());
    }

    public ResultsBuilder add(
            String runtime, String style, Object concurrency, Status status, String reason, List<Run> runs) {
        Concurrency limit = Concurrency.fromJson(concurrency);
        Verification verified = runs.isEmpty() ? null : new Verification(1, 12, 250_000L, null, null, null);
        cases.add(new Case(current().name(), runtime, style, limit, where, status, reason, false, runs, verified));
        return this;
    }

    /** A claim that the case at one index takes so many times the steady time of the case at another. */
    public ResultsBuilder claim(String text, double published, Double publishedHigh, int over, int under) {
        claims.add(new Claim(
                "suite", text, "An article", Metric.STEADY, published, publishedHigh, side(over), side(under)));
        return this;
    }

    /** The last case stalls its event loop for so many milliseconds. */
    public ResultsBuilder stalling(double ms) {
        Case of = cases.removeLast();
        cases.add(new Case(
                of.workload(),
                of.runtime(),
                of.style(),
                of.concurrency(),
                of.where(),
                of.status(),
                of.reason(),
                false,
                of.runs(),
                new Verification(1, 12, Math.round(ms * 1e6), null, null, null)));
        return this;
    }

    /** Sets the {@code --metric} list of the workloads added later. Until then it is {@code steady}. */
    public ResultsBuilder setNamedMetrics(Metric... metrics) {
        namedMetrics = List.of(metrics);
        return this;
    }

    /** These styles are the user's own code. */
    public ResultsBuilder own(String... styles) {
        ownStyles = List.of(styles);
        return this;
    }

    public ResultsBuilder env(String runtime, String name, String value) {
        env.put(runtime, Map.of(name, value));
        return this;
    }

    public ResultsBuilder variant(String runtime, String kind, String name, String value) {
        kinds.put(runtime, kind);
        return env(runtime, name, value);
    }

    public ResultsBuilder rules(Rules rules) {
        this.rules = rules;
        return this;
    }

    public ResultsBuilder command(String... command) {
        this.command = List.of(command);
        return this;
    }

    /** Where the cases added from now on ran. */
    public ResultsBuilder where(Place where) {
        this.where = where;
        return this;
    }

    public ResultsBuilder openFiles(long openFiles) {
        this.openFiles = openFiles;
        return this;
    }

    public ResultsBuilder host(String label) {
        this.label = label;
        return this;
    }

    public ResultsBuilder partial() {
        complete = false;
        return this;
    }

    public ResultsBuilder stopped(String why) {
        stopped = why;
        return partial();
    }

    public ResultsBuilder method(Integer method) {
        this.method = method;
        return this;
    }

    /** The code of every style but Go's. */
    public ResultsBuilder source(String source) {
        this.source = source;
        return this;
    }

    /** A settled run in which every time is this long. */
    public static Run run(int round, long ns, GroupTime... groups) {
        return new Run(
                round,
                ns,
                ns,
                ns,
                ns,
                1,
                true,
                List.of(),
                List.of(),
                ns,
                0,
                null,
                1,
                1,
                1,
                1,
                null,
                groups.length == 0 ? null : List.of(groups),
                null,
                null,
                null);
    }

    /** One run in each group from the first, with no error in its turns. */
    public ResultsBuilder paired(String runtime, String style, int firstGroup, double... ms) {
        List<Run> runs = new ArrayList<>();
        for (double time : ms) {
            long ns = Math.round(time * 1e6);
            runs.add(run(runs.size() + 1, ns, new GroupTime(firstGroup + runs.size(), ns, ns, 0, 0)));
        }
        return add(runtime, style, 1, Status.OK, null, runs);
    }

    public Results build() {
        Host host = new Host(label, "Linux", "6.8.0", "amd64", "Test CPU", 2, 8L << 30, "ext4", List.of());
        List<RuntimeInfo> runtimes =
                cases.stream().map(Case::runtime).distinct().map(this::runtime).toList();
        return new Results(
                Results.FORMAT,
                method,
                complete,
                stopped,
                "0.1.0",
                "2027-01-01T00:00:00Z",
                command,
                42,
                60_000_000_000L,
                host,
                rules,
                runtimes,
                List.copyOf(workloads),
                List.copyOf(cases),
                List.of(),
                List.copyOf(claims));
    }

    private ResultsBuilder ok(String runtime, String style, Object concurrency, boolean settled, double... ms) {
        boolean steady = !current().work().firstPassOnly();
        List<Run> runs = new ArrayList<>();
        for (double time : ms) {
            long ns = Math.round(time * 1e6);
            runs.add(new Run(
                    runs.size() + 1,
                    2_000_000_000L,
                    ns * 5,
                    ns * 3,
                    steady ? ns : null,
                    steady ? 100 : 0,
                    steady ? settled : null,
                    steady ? List.of(ns * 2, ns * 5 / 4, ns, ns) : List.of(),
                    steady ? List.of(10L, 16L, 20L, 20L) : List.of(),
                    ns / 2,
                    ns,
                    40L,
                    30L << 20,
                    (40L << 20) + ns,
                    current().files(),
                    current().bytes(),
                    null,
                    null,
                    null,
                    null,
                    null));
        }
        return add(runtime, style, concurrency, Status.OK, null, runs);
    }

    private Workload current() {
        if (workloads.isEmpty()) {
            workload("read-1000x2732", 1000, 2732);
        }
        return workloads.getLast();
    }

    private Claim.Side side(int index) {
        Case named = cases.get(index);
        return new Claim.Side(named.workload(), named.runtime(), named.style(), named.concurrency());
    }

    private RuntimeInfo runtime(String name) {
        List<Case> own = cases.stream().filter(c -> c.runtime().equals(name)).toList();
        List<Style> styles = own.stream()
                .map(Case::style)
                .distinct()
                .map(style -> new Style(
                        style,
                        TUNED.contains(style),
                        "read()",
                        "the calling thread",
                        name.equals("go") ? "read(path);" : source,
                        style.equals("await") ? new Style.Files(Map.of("read", "// {limit}\n" + source), "all") : null,
                        ownStyles.contains(style) ? new Style.OwnCode("0", "") : null))
                .toList();
        return new RuntimeInfo(
                name,
                kinds.getOrDefault(name, name),
                own.getFirst().where(),
                "1.0.0",
                null,
                null,
                List.of(),
                env.getOrDefault(name, Map.of()),
                openFiles,
                Map.of(),
                styles);
    }
}
