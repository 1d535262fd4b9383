package readbench.core.measure;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import readbench.core.Home;
import readbench.core.UsageException;
import readbench.core.fileset.FileSet;
import readbench.core.plan.Capacity;
import readbench.core.plan.Cases;
import readbench.core.plan.TimeEstimate;
import readbench.core.plan.WorkloadPlan;
import readbench.core.plan.Workloads;
import readbench.core.runtime.RuntimeSpec;
import readbench.core.settings.Options;
import readbench.core.settings.Request;
import readbench.core.settings.Settings;
import readbench.core.settings.Spelling;
import readbench.core.store.Journal;
import readbench.core.store.OutputFolder;
import readbench.report.model.Case;
import readbench.report.model.Claim;
import readbench.report.model.Host;
import readbench.report.model.Place;
import readbench.report.model.Results;
import readbench.report.model.Rules;
import readbench.report.model.Status;
import readbench.report.model.Workload;

/**
 * The workloads and cases of a request.
 *
 * @param capacity of the machine with the least memory, where there are two
 * @param host the Docker engine's machine when every runtime is in a container, and else this one
 */
record Plan(List<WorkloadPlan> workloads, List<Case> cases, Capacity capacity, Host host, Rules rules) {

    /**
     * Starts the runtimes, since they say which styles there are.
     *
     * @param recorded the plan to keep to, when resuming
     */
    static Plan make(
            Request request,
            Environment environment,
            OutputFolder folder,
            Path scratch,
            Path pipes,
            Runtimes runtimes,
            @Nullable Results recorded)
            throws IOException {
        Settings settings = request.settings();
        List<WorkloadPlan> workloads = Workloads.of(
                request, List.of(folder.path(), scratch, environment.home().cache()));
        List<Path> userRoots = workloads.stream()
                .flatMap(workload -> Stream.ofNullable(workload.collected()))
                .map(FileSet::root)
                .distinct()
                .toList();

        // Before our own builds add to the load that it reports.
        Host local = environment.host(
                settings.find(Options.LABEL).orElse(null), userRoots.isEmpty() ? scratch : userRoots.getFirst());
        long freeDisk = Files.getFileStore(scratch).getUsableSpace();
        Capacity localCapacity = Capacity.of(
                workloads, local.cores(), environment.availableMemory(), settings.find(Options.MEMORY), freeDisk);
        CallSamples samples = CallSamples.create(workloads, scratch, settings.get(Options.DATA_SEED));
        runtimes.start(scratch, pipes, localCapacity.ceilingBytes(), userRoots, samples, local);
        Map<Place, Capacity> capacities = new EnumMap<>(Place.class);
        runtimes.engine()
                .ifPresent(engine -> capacities.put(Place.DOCKER, Capacity.inContainers(workloads, engine, freeDisk)));
        if (runtimes.availability().values().stream().anyMatch(runtime -> runtime.place() == Place.LOCAL)) {
            capacities.put(Place.LOCAL, localCapacity);
        }
        Host host = capacities.containsKey(Place.LOCAL)
                ? local
                : runtimes.engine().orElseThrow().host();
        Capacity capacity = Collections.min(capacities.values(), Comparator.comparingLong(Capacity::availableBytes));
        if (recorded == null) {
            List<Case> cases = Cases.of(workloads, runtimes.availability(), capacities);
            return new Plan(workloads, cases, capacity, host, rules(request, cases));
        }
        Resumption.checkSetUp(recorded, host, runtimes.infos(), workloads);
        return new Plan(workloads, recorded.cases(), capacity, host, recorded.rules());
    }

    /** With the baseline as the cases spell it. The user's code may be named by its file too. */
    private static Rules rules(Request request, List<Case> cases) {
        Rules typed = request.settings().rules();
        String baseline = typed.baseline();
        if (baseline == null) {
            return typed;
        }
        List<String> names = Stream.concat(
                        request.runtimes().stream().map(RuntimeSpec::name),
                        cases.stream().map(Case::style))
                .distinct()
                .toList();
        Stream<String> byFile = request.code().stream()
                .filter(code -> Spelling.same(
                        String.valueOf(code.file().getFileName()), baseline.substring(baseline.lastIndexOf('/') + 1)))
                .flatMap(code -> Stream.of(String.valueOf(code.file().getFileName()), code.name()));
        String name = Stream.concat(Stream.of(baseline), byFile)
                .flatMap(wanted -> names.stream().filter(each -> Spelling.same(each, wanted)))
                .findFirst()
                .orElseThrow(() -> new UsageException(request.settings().origin(Options.BASELINE) + ": " + baseline
                        + " is not among the runtimes and styles being measured (" + String.join(", ", names)
                        + "); add it with --runtime, --code or --style"));
        return new Rules(name, typed.margin(), typed.failIfSlower(), typed.failIfInconclusive());
    }

    /** The side of a claim, with its style spelt as the user's code file spells it. */
    private Claim.Side spelt(Claim.Side side) {
        String style = cases.stream()
                .map(Case::style)
                .filter(each -> Spelling.same(each, side.style()))
                .findFirst()
                .orElse(side.style());
        return new Claim.Side(side.workload(), side.runtime(), style, side.concurrency());
    }

    private boolean isPlanned(Claim claim) {
        return workloads.stream()
                .map(WorkloadPlan::name)
                .toList()
                .containsAll(List.of(claim.over().workload(), claim.under().workload()));
    }

    /** Each case's likely time for one run. */
    List<Duration> guesses(Runtimes runtimes) {
        Map<String, WorkloadPlan> byName =
                workloads.stream().collect(Collectors.toMap(WorkloadPlan::name, Function.identity()));
        return cases.stream()
                .map(row -> row.status() != Status.OK
                        ? Duration.ZERO
                        : TimeEstimate.guess(
                                Objects.requireNonNull(byName.get(row.workload())),
                                row.concurrency(),
                                runtimes.of(row).description(),
                                runtimes.of(row).startup(),
                                cases.size()))
                .toList();
    }

    /** The plan as the journal's header. */
    Journal.Header record(Request request, Runtimes runtimes, Map<String, PreparedWorkload> prepared, Instant now) {
        Map<String, String> digests = new TreeMap<>();
        prepared.forEach((name, workload) -> workload.snapshot()
                .ifPresent(snapshot -> digests.put(
                        name, snapshot.digest() + " " + workload.expected().crc())));
        List<Workload> described = workloads.stream()
                .map(workload -> workload.toWorkload(Optional.ofNullable(prepared.get(workload.name()))
                        .map(ready -> ready.expected().tally().total())
                        .orElse(0L)))
                .toList();
        Results blank = new Results(
                Results.FORMAT,
                Results.METHOD,
                false,
                null,
                Home.version(),
                now.truncatedTo(ChronoUnit.SECONDS).toString(),
                request.command(),
                request.seed(),
                0,
                host,
                rules,
                runtimes.infos(),
                described,
                cases,
                List.of(),
                request.claims().stream()
                        .filter(claim -> !request.settings().has(Options.ONLY) || isPlanned(claim))
                        .map(claim -> new Claim(
                                claim.suite(),
                                claim.text(),
                                claim.source(),
                                claim.metric(),
                                claim.published(),
                                claim.publishedHigh(),
                                spelt(claim.over()),
                                spelt(claim.under())))
                        .toList());
        return new Journal.Header(request, blank, digests);
    }
}
