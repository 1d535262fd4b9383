package readbench.runner;

import static java.util.stream.Collectors.joining;

import com.sun.management.UnixOperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import readbench.runner.code.Adapter;
import readbench.runner.operation.Api;
import readbench.runner.operation.FileOperation;
import readbench.runner.tuned.Ring;

/** The answer to {@code task=describe}. */
final class Describer {
    private static final int WARMUP_MIN_MS = 1500;
    private static final int LARGEST_ARRAY = Integer.MAX_VALUE - 8;
    private static final String ALL_OPTIONS = ",walk,keep,latency,work,failures";

    private Describer() {}

    static void write(JobFile job, Map<String, Object> result) throws IOException, ClassNotFoundException {
        result.put("protocol", 2);
        result.put("version", Runtime.version());
        result.put("engine", collector() + " collector");
        result.put("cpus", Runtime.getRuntime().availableProcessors());
        if (ManagementFactory.getOperatingSystemMXBean() instanceof UnixOperatingSystemMXBean system) {
            result.put("open_files", system.getMaxFileDescriptorCount());
        }
        for (String name : job.list("env")) {
            String value = System.getenv(name);
            if (value != null) {
                result.put("env." + name, value);
            }
        }
        result.put("warmup_min_ms", WARMUP_MIN_MS);
        result.put("extra_turns", "reading,verify");
        if (job.isUsersCode()) {
            writeCode(Adapter.load(job.text("code")), result);
        } else {
            writeStyles(result);
        }
    }

    private static void writeCode(Adapter code, Map<String, Object> result) throws IOException {
        boolean scheduled = code.readsOneFile();
        result.put("styles", "code");
        result.put("style.code.group", "everyday");
        result.put("style.code.concurrency", scheduled ? Styles.THREADS.concurrency : "auto");
        List<String> done = operationsWith(Api.CODE).stream()
                .filter(word ->
                        word.equals("list") ? code.lists() : !code.function().equals("list"))
                .toList();
        result.put("style.code.supports", String.join(",", done) + (scheduled ? ALL_OPTIONS : ",walk,keep,work"));
        result.put("style.code.api", code.function());
        result.put(
                "style.code.io",
                scheduled ? "the code, on a fixed pool; at a limit of 1, on the calling thread" : "the code");
        result.put("style.code.source", "");
    }

    private static void writeStyles(Map<String, Object> result) throws IOException {
        result.put("shares_process", true);
        result.put("max_file_bytes", LARGEST_ARRAY);
        result.put("no_limit", PrintedStyle.NO_LIMIT);
        var words = new StringJoiner(",");
        for (Styles style : Styles.values()) {
            words.add(style.word);
            write(style, result);
        }
        result.put("styles", words);
        Ring.refusal().ifPresent(reason -> result.put("style." + Styles.IO_URING.word + ".unavailable", reason));
    }

    private static void write(Styles style, Map<String, Object> result) throws IOException {
        String prefix = "style." + style.word + ".";
        result.put(prefix + "group", style.isTuned() ? "tuned" : "everyday");
        result.put(prefix + "concurrency", style.concurrency);
        result.put(
                prefix + "supports",
                String.join(",", operationsWith(style.needs)) + (style.isTuned() ? "" : ALL_OPTIONS));
        result.put(prefix + "default", !style.onRequest());
        result.put(
                prefix + "streams",
                operationsWith(style.needs).stream()
                        .filter(word -> style.needs == Api.STREAM
                                && FileOperation.named(word).holdsOnlyChunks())
                        .collect(joining(",")));
        result.put(prefix + "api", style.api);
        result.put(prefix + "io", style.io);
        var source = new StringJoiner("\n\n");
        for (String file : style.sources.split(",", -1)) {
            source.add(SourceFile.of(file).declaration());
        }
        result.put(prefix + "source", source);
        for (String word : style.isTuned() ? List.<String>of() : operationsWith(style.needs, Api.CODE)) {
            SourceFile operation = SourceFile.of(
                    "operation/" + FileOperation.named(word).getClass().getSimpleName());
            result.put(
                    prefix + "file." + word,
                    PrintedStyle.of(SourceFile.of(style.sources), style.needs.method(), operation));
        }
    }

    private static List<String> operationsWith(Api... apis) throws IOException {
        return SourceFile.of("operation/FileOperation").find("case \"(.+)\" ->").stream()
                .map(row -> row.group(1))
                .filter(word -> FileOperation.named(word).apis().containsAll(List.of(apis)))
                .toList();
    }

    private static String collector() {
        String name = ManagementFactory.getGarbageCollectorMXBeans().getFirst().getName();
        return switch (name) {
            case "Copy" -> "Serial";
            case "PS MarkSweep", "PS Scavenge" -> "Parallel";
            default -> name.split(" ", 2)[0];
        };
    }
}
