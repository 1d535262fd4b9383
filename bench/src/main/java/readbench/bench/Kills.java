package readbench.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import readbench.core.store.Journal;
import readbench.report.store.ResultsFile;

/** Ten minutes of kill -9, at random moments, on the orchestrator and its local runners, resuming after each. */
final class Kills {
    private static final String PLAN =
            "--pull never --runs 2 --op read,copy --files 200 --concurrency 8 --style sync,await,goroutines";

    private static final int KILLED = 137;

    private final Workspace workspace;
    private final Path cache;
    private final Instant end = Instant.now().plus(Duration.ofMinutes(10));
    private final Random random = new Random(1);
    private final Map<String, Long> counts = new TreeMap<>();

    private Kills(Workspace workspace) {
        this.workspace = workspace;
        this.cache = workspace.folder().resolve("cache");
    }

    static void run(Workspace workspace) throws IOException, InterruptedException {
        Kills kills = new Kills(workspace);
        for (int plan = 0; kills.timeLeft(); plan++) {
            kills.seeThrough(workspace.folder().resolve("out" + plan));
        }
        kills.counts.forEach((what, count) -> System.out.println(what + ": " + count));
    }

    private void seeThrough(Path out) throws IOException, InterruptedException {
        List<Journal.Line> recorded = List.of();
        // The command is refused if a runner is killed while it describes itself, so it is tried again.
        for (int refusals = 0, status = KILLED; status != 0 && refusals < 3; ) {
            status = sitting(out);
            refusals += status == KILLED ? 0 : 1;
            List<Journal.Line> now = journalled(out) ? Journal.read(out).lines() : List.of();
            count(
                    "finished runs lost",
                    recorded.stream().filter(line -> !now.contains(line)).count());
            recorded = now;
        }
        long finished =
                recorded.stream().filter(line -> line.outcome().run() != null).count();
        count("finished runs", finished);
        if (Files.exists(out.resolve("results.json")) && ResultsFile.read(out).complete()) {
            count("plans completed", 1);
            count(
                    "finished runs lost",
                    finished
                            - ResultsFile.read(out).cases().stream()
                                    .mapToLong(row -> row.runs().size())
                                    .sum());
        }
        try (Stream<Path> left = Files.list(cache.resolve("readbench"))) {
            count(
                    "scratch folders left",
                    left.filter(path -> String.valueOf(path.getFileName()).startsWith("readbench-"))
                            .count());
        }
    }

    /** One start of the orchestrator. Returns its exit status. */
    private int sitting(Path out) throws IOException, InterruptedException {
        ProcessBuilder builder = workspace.process(
                workspace.compareCommand(PLAN + (journalled(out) ? " --resume" : "") + " --out", out));
        builder.environment().put("XDG_CACHE_HOME", cache.toString());
        Process compare = builder.start();
        Set<ProcessHandle> family = new HashSet<>();
        while (!compare.waitFor(random.nextInt(2000), TimeUnit.MILLISECONDS)) {
            compare.descendants().forEach(family::add);
            List<ProcessHandle> runners = compare.descendants()
                    .filter(each -> each.info().commandLine().orElse("").endsWith("/result"))
                    .toList();
            int die = timeLeft() ? random.nextInt(15) : -1;
            if (die == 0 && compare.toHandle().destroyForcibly()) {
                count("kills of the orchestrator", 1);
            } else if (die == 1
                    && !runners.isEmpty()
                    && runners.get(random.nextInt(runners.size())).destroyForcibly()) {
                count("kills of a runner or its supervisor", 1);
            }
        }
        count("exits with status " + compare.exitValue(), 1);
        for (int waited = 0; waited < 50 && family.stream().anyMatch(Kills::running); waited++) {
            Thread.sleep(100);
        }
        count("processes left after 5 s", family.stream().filter(Kills::running).count());
        if (compare.exitValue() != 0 && compare.exitValue() != KILLED) {
            System.out.println(workspace.lastLine());
        }
        return compare.exitValue();
    }

    private boolean timeLeft() {
        return Instant.now().isBefore(end);
    }

    private void count(String what, long more) {
        counts.merge(what, more, Long::sum);
    }

    private static boolean running(ProcessHandle process) {
        return process.isAlive() && process.info().command().isPresent();
    }

    private static boolean journalled(Path out) {
        return Files.exists(out.resolve(".readbench"));
    }
}
