package readbench.core.plan;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import readbench.core.UsageException;
import readbench.core.fileset.Collector;
import readbench.core.fileset.Content;
import readbench.core.fileset.FileSet;
import readbench.core.fileset.Limits;
import readbench.core.fileset.Source;
import readbench.core.settings.Experiment;
import readbench.core.settings.Option;
import readbench.core.settings.Options;
import readbench.core.settings.Request;
import readbench.core.settings.Settings;
import readbench.core.settings.Spelling;
import readbench.core.settings.ValueLists;
import readbench.report.model.Cache;
import readbench.report.model.Operation;
import readbench.report.model.Work;

/** Expands a request's sweeps into workloads, and freezes the list of the user's files. */
public final class Workloads {
    private static final int MOST_KEYS = 10_000_000;

    private Workloads() {}

    /** @param ownFolders our output and scratch folders, which are never measured */
    public static List<WorkloadPlan> of(Request request, List<Path> ownFolders) throws IOException {
        long seed = request.settings().get(Options.DATA_SEED);
        Map<List<Object>, FileSet> collected = new HashMap<>();
        Map<String, WorkloadPlan> workloads = new LinkedHashMap<>();
        for (Experiment experiment : request.experiments()) {
            List<WorkloadPlan> swept = new ArrayList<>();
            for (Work work : WorkOptions.of(experiment.settings())) {
                for (Source source : sources(experiment, work, request.workingFolder())) {
                    FileSet files = null;
                    if (source instanceof Source.Directory || source instanceof Source.Listed) {
                        List<Object> key = List.of(source, work.op().input());
                        if (!collected.containsKey(key)) {
                            collected.put(key, Collector.collect(source, work.op(), ownFolders, seed));
                        }
                        files = collected.get(key);
                    }
                    WorkloadPlan workload = new WorkloadPlan(
                            "", experiment, source, files, work, WorkOptions.metric(experiment.settings(), work));
                    swept.add(workload.named(describe(workload)));
                    refuseBeyondLimit(workloads.size() + swept.size());
                }
            }
            for (WorkloadPlan workload : swept) {
                String given = experiment.name();
                String name =
                        given == null ? workload.name() : swept.size() == 1 ? given : given + "-" + workload.name();
                String unique = name;
                for (int copy = 2; workloads.containsKey(unique); copy++) {
                    unique = name + "-no" + copy;
                }
                workloads.put(unique, workload.named(unique));
            }
        }
        return selectWorkloads(workloads, request.settings());
    }

    /** Applies {@code --only}. A value is split at commas unless it is a whole name. */
    private static List<WorkloadPlan> selectWorkloads(Map<String, WorkloadPlan> workloads, Settings settings) {
        List<String> names = settings.all(Options.ONLY).stream()
                .flatMap(text -> workloads.containsKey(text) ? Stream.of(text) : ValueLists.items(text).stream())
                .toList();
        for (String name : names) {
            if (workloads.keySet().stream().noneMatch(known -> Spelling.same(known, name))) {
                throw new UsageException(settings.origin(Options.ONLY) + " " + name + ": there is no such workload; "
                        + Spelling.advice(name, workloads.keySet()));
            }
        }
        return workloads.values().stream()
                .filter(workload ->
                        names.isEmpty() || names.stream().anyMatch(name -> Spelling.same(workload.name(), name)))
                .toList();
    }

    private static List<Source> sources(Experiment experiment, Work work, Path folder) {
        Settings settings = experiment.settings();
        List<String> globs = settings.all(Options.GLOB);
        List<String> excludes = settings.all(Options.EXCLUDE);
        Integer sample = settings.find(Options.SAMPLE).orElse(null);
        if (settings.has(Options.DIR) || settings.has(Options.FILES_FROM)) {
            if (!work.op().usesFiles()) {
                throw new UsageException(
                        "--op " + work.op().word() + " reads no files; leave out --dir and --files-from");
            }
            return List.of(settings.path(Options.DIR)
                    .<Source>map(dir -> new Source.Directory(dir, globs, excludes, sample))
                    .orElseGet(() -> new Source.Listed(folder, experiment.listed(), globs, excludes, sample)));
        }
        for (Option<?> filter : List.of(Options.GLOB, Options.EXCLUDE, Options.SAMPLE)) {
            if (settings.has(filter)) {
                throw new UsageException(
                        settings.origin(filter) + " picks among your own files; add --dir or --files-from");
            }
        }
        List<Long> counts = settings.all(Options.FILES);
        List<Long> sizes = work.op() == Operation.EMPTY_PROMISES ? List.of(0L) : settings.all(Options.SIZE);
        refuseBeyondLimit((long) counts.size() * sizes.size());
        List<Source> sources = new ArrayList<>();
        for (long count : counts) {
            for (long size : sizes) {
                sources.add(source(settings, work, (int) count, size));
            }
        }
        return List.copyOf(sources);
    }

    private static Source source(Settings settings, Work work, int count, long size) {
        if (work.op().usesFiles()) {
            Source.Generated generated =
                    new Source.Generated(count, size, settings.get(Options.SAME_FILE), settings.get(Options.CONTENT));
            Limits.check(generated, work.op().takesJson());
            return generated;
        }
        if (size > MOST_KEYS || count > MOST_KEYS) {
            throw new UsageException("--op " + work.op().word() + " takes at most " + MOST_KEYS
                    + " repeats (--files) and keys (--size)");
        }
        return new Source.Control(count, (int) size);
    }

    private static void refuseBeyondLimit(long workloads) {
        if (workloads > Request.MOST_WORKLOADS) {
            throw new UsageException("these sweeps make more than " + Request.MOST_WORKLOADS
                    + " workloads; sweep fewer values, or double with x2");
        }
    }

    /** Such as {@code read-1000x2732} or {@code json-212-files-cold-walk}. */
    private static String describe(WorkloadPlan workload) {
        Work work = workload.work();
        String files = switch (workload.source()) {
            case Source.Generated generated ->
                "x" + generated.size() + (generated.sameFile() ? "-same" : "")
                        + (generated.content() == Content.ASCII
                                ? ""
                                : "-" + generated.content().word());
            case Source.Control control -> work.op() == Operation.TRUTHINESS ? "x" + control.keys() : "";
            default -> "-files";
        };
        return work.op().word() + "-" + workload.count() + files + (work.cache() == Cache.COLD ? "-cold" : "")
                + (work.walk() ? "-walk" : "")
                + (work.keep() ? "-keep" : "") + (work.latencyMs() > 0 ? "-wait" + work.latencyMs() + "ms" : "")
                + (work.computeRounds() > 0 ? "-work" + work.computeRounds() : "")
                + (work.bail() ? "-bail" : work.failRate() > 0 ? "-failing" : "")
                + (work.missing() != null ? "-missing" : "") + (work.fsync() ? "-fsync" : "");
    }
}
