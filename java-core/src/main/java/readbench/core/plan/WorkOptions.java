package readbench.core.plan;

import java.util.ArrayList;
import java.util.List;
import readbench.core.UsageException;
import readbench.core.settings.Option;
import readbench.core.settings.Options;
import readbench.core.settings.Settings;
import readbench.report.model.Cache;
import readbench.report.model.Metric;
import readbench.report.model.Operation;
import readbench.report.model.Work;

/** Reads what to do with the files from the settings, and refuses options that conflict. */
final class WorkOptions {
    private WorkOptions() {}

    static List<Work> of(Settings settings) {
        List<Operation> operations = settings.all(Options.OP);
        boolean fsync = settings.get(Options.FSYNC);
        refuse(fsync && !operations.contains(Operation.COPY), settings, Options.FSYNC, "flushes copies; add --op copy");
        refuse(
                settings.get(Options.BAIL) && settings.get(Options.FAIL_RATE) == 0,
                settings,
                Options.BAIL,
                "stops at a failure; add --fail-rate 0.1%");
        refuse(
                settings.get(Options.KEEP) && operations.contains(Operation.COPY),
                settings,
                Options.KEEP,
                "holds contents, and a copy reads none; leave it out");
        refuse(
                settings.get(Options.WALK) && settings.get(Options.SAME_FILE),
                settings,
                Options.WALK,
                "finds each file once; leave out --same-file");
        refuse(
                settings.get(Options.WALK) && settings.has(Options.FILES_FROM),
                settings,
                Options.WALK,
                "lists a folder; use --dir instead of --files-from");
        refuse(
                settings.get(Options.SAME_FILE) && settings.all(Options.CACHE).contains(Cache.COLD),
                settings,
                Options.SAME_FILE,
                "is warm after its first read; leave out --cache cold");
        double missing = settings.get(Options.MISSING);
        refuse(
                missing > 0 && !operations.contains(Operation.STAT),
                settings,
                Options.MISSING,
                "is for sizes; add --op stat");
        refuse(
                missing > 0 && settings.get(Options.WALK),
                settings,
                Options.MISSING,
                "gives paths that a walk cannot find; leave out --walk");
        List<Work> works = new ArrayList<>();
        for (Operation op : operations) {
            for (Cache cache : settings.all(Options.CACHE)) {
                Work work = new Work(
                        op,
                        cache,
                        settings.get(Options.WALK),
                        settings.get(Options.KEEP),
                        settings.get(Options.LATENCY).toMillis(),
                        settings.get(Options.WORK),
                        settings.get(Options.FAIL_RATE),
                        settings.get(Options.BAIL),
                        fsync && op == Operation.COPY,
                        settings.get(Options.QUICK),
                        missing > 0 && op == Operation.STAT ? Double.valueOf(missing) : null);
                boolean plain = cache == Cache.WARM
                        && !work.walk()
                        && !work.keep()
                        && work.latencyMs() == 0
                        && work.computeRounds() == 0
                        && work.failRate() == 0;
                refuse(
                        (!op.usesFiles() || op.listsTree()) && !plain,
                        settings,
                        Options.OP,
                        op.word()
                                + " opens no file; leave out --cache, --walk, --keep, --latency, --work and --fail-rate");
                refuse(
                        cache == Cache.COLD && !op.opensFiles(),
                        settings,
                        Options.OP,
                        op.word() + " reads no contents, and only those can be evicted; leave out --cache cold");
                for (Option<?> part : List.of(Options.FILES_FROM, Options.GLOB, Options.EXCLUDE, Options.SAMPLE)) {
                    refuse(
                            op.listsTree() && settings.has(part),
                            settings,
                            part,
                            "picks some files, and --op list takes a whole --dir; leave it out");
                }
                refuse(
                        op.listsTree() && settings.get(Options.SAME_FILE),
                        settings,
                        Options.SAME_FILE,
                        "repeats a file, and --op list finds each once; leave it out");
                works.add(work);
            }
        }
        return works;
    }

    /** Returns the metric that ranks, after checking that {@code work} measures every listed metric. */
    static Metric metric(Settings settings, Work work) {
        for (Metric metric : settings.all(Options.METRIC)) {
            refuse(
                    metric.needsTurns() && work.firstPassOnly(),
                    settings,
                    Options.METRIC,
                    metric.word() + " is not measured in quick, cold, copy or bail runs; use first or one-shot");
        }
        return settings.find(Options.METRIC)
                .orElse(!work.firstPassOnly() ? Metric.STEADY : work.quick() ? Metric.ONE_SHOT : Metric.FIRST);
    }

    private static void refuse(boolean wrong, Settings settings, Option<?> option, String advice) {
        if (wrong) {
            throw new UsageException(settings.origin(option) + " " + advice);
        }
    }
}
