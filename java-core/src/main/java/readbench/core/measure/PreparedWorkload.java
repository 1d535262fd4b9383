package readbench.core.measure;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import readbench.core.check.Expected;
import readbench.core.fileset.FileSet;
import readbench.core.fileset.FilesChangedException;
import readbench.core.fileset.Generator;
import readbench.core.fileset.PageCache;
import readbench.core.fileset.RandomSubset;
import readbench.core.fileset.Snapshot;
import readbench.core.fileset.Source;
import readbench.core.launch.Stage;
import readbench.core.plan.WorkloadPlan;
import readbench.core.protocol.Failure;
import readbench.core.protocol.Job;
import readbench.core.protocol.RunnerException;
import readbench.report.model.Cache;
import readbench.report.model.Case;
import readbench.report.model.Concurrency;
import readbench.report.model.Place;
import readbench.report.model.Status;
import readbench.report.model.Work;

/**
 * A workload whose files are ready.
 *
 * @param files null for a control
 * @param ofReading the answer of a pass that only reads; null unless turns are to time such passes
 */
record PreparedWorkload(
        WorkloadPlan plan,
        @Nullable StagedFiles files,
        Expected expected,
        @Nullable Expected ofReading) {

    /**
     * A file set, and how each place sees it.
     *
     * @param snapshot of the user's files, to tell a change in them from a runner's fault
     */
    record StagedFiles(FileSet set, @Nullable Snapshot snapshot, Map<Place, Stage> stages) {}

    /** Makes the files and computes the answers, for each workload that has a case to run. */
    static Map<String, PreparedWorkload> prepare(
            List<WorkloadPlan> workloads, List<Case> cases, Runtimes runtimes, Path scratch, long seed)
            throws IOException {
        Map<String, List<Case>> live =
                cases.stream().filter(row -> row.status() == Status.OK).collect(Collectors.groupingBy(Case::workload));
        Map<Object, StagedFiles> sets = new HashMap<>();
        Map<String, PreparedWorkload> prepared = new LinkedHashMap<>();
        for (WorkloadPlan plan : workloads) {
            if (!live.containsKey(plan.name())) {
                continue;
            }
            if (plan.source() instanceof Source.Control control) {
                prepared.put(
                        plan.name(), new PreparedWorkload(plan, null, Expected.ofControl(control, plan.work()), null));
                continue;
            }
            StagedFiles files = sets.get(plan.filesKey());
            if (files == null) {
                files = create(plan, scratch.resolve(Integer.toString(sets.size())), seed);
                sets.put(plan.filesKey(), files);
            }
            for (Case row : live.get(plan.name())) {
                if (!files.stages().containsKey(row.where())) {
                    files.stages()
                            .put(
                                    row.where(),
                                    runtimes.get(row.runtime()).launcher().stage(files.set()));
                }
            }
            if (plan.work().cache() == Cache.COLD) {
                PageCache.evict(files.set()); // Refuses now, before anything is measured, where it cannot.
            }
            Optional<Work> reading = plan.work().onlyReading().filter(work -> !work.firstPassOnly());
            prepared.put(
                    plan.name(),
                    new PreparedWorkload(
                            plan,
                            files,
                            Expected.of(files.set(), plan.work(), seed),
                            reading.isPresent() ? Expected.of(files.set(), reading.get(), seed) : null));
        }
        return prepared;
    }

    private static StagedFiles create(WorkloadPlan plan, Path folder, long seed) throws IOException {
        FileSet set = plan.source() instanceof Source.Generated generated
                ? Generator.generate(generated, plan.work().op().takesJson(), Files.createDirectory(folder), seed)
                : Objects.requireNonNull(plan.collected());
        // Another seed than the failures have, or the same files would be drawn.
        BitSet absent = RandomSubset.of(
                set.count(), Objects.requireNonNullElse(plan.work().missing(), 0.0), seed + 1);
        return new StagedFiles(
                set.withAbsent(absent.stream().boxed().collect(toSet())),
                set.generated() ? null : Snapshot.take(set),
                new EnumMap<>(Place.class));
    }

    Optional<Snapshot> snapshot() {
        return Optional.ofNullable(files).map(StagedFiles::snapshot);
    }

    Optional<Stage> stage(Place place) {
        return Optional.ofNullable(files).map(staged -> staged.stages().get(place));
    }

    /** Stops the command if one of the user's files has changed. */
    void requireUnchanged() throws FilesChangedException {
        Optional<String> changed = snapshot().flatMap(Snapshot::firstChange);
        if (changed.isPresent()) {
            throw new FilesChangedException(changed.get());
        }
    }

    /** Fails a case that has a cache if the workload repeats a file, since the cache then serves the first pass too. */
    void requireCacheIsHarmlessToFirstPass() throws RunnerException {
        if (plan.source() instanceof Source.Generated generated && generated.sameFile()) {
            throw new RunnerException(Failure.wrongAnswer(
                    "it serves a repeated file from memory; turn its cache off, or leave out --same-file"));
        }
    }

    Job job(Case row, LaunchedRuntime runtime) {
        return job(row.where(), runtime.styleOf(row), row.concurrency(), plan.work());
    }

    Job job(Place place, String style, Concurrency concurrency, Work work) {
        Job.Locations locations = stage(place)
                .map(stage -> new Job.Locations(stage.root(), stage.paths(), stage.copies()))
                .orElse(Job.Locations.NONE);
        long keys = plan.source() instanceof Source.Control control ? control.keys() : 0;
        return new Job(
                style,
                concurrency,
                work,
                locations,
                plan.count(),
                keys,
                work.failRate() > 0 ? expected.failing() : List.of());
    }
}
