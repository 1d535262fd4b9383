package readbench.report.html;

import static readbench.report.ResultsBuilder.around;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import readbench.report.ResultsBuilder;
import readbench.report.model.Results;
import readbench.report.store.ResultsFile;

/** The results behind each kind of page. */
final class Samples {
    static final Path RESOURCES = Path.of("src/test/resources/readbench/report");

    private Samples() {}

    static List<Results> of(String page) {
        return switch (page) {
            case "default" -> List.of(ResultsFile.read(RESOURCES.resolve("store/format-1/default/results.json")));
            case "turns" -> List.of(ResultsFile.read(RESOURCES.resolve("html/turns.json")));
            case "published" -> List.of(ResultsFile.read(RESOURCES.resolve("html/published.json")));
            case "sweep" -> List.of(sweep("laptop", 1));
            case "hosts" -> List.of(sweep(null, 1), sweep(null, 2), sweep("server", 3));
            default ->
                List.of(new ResultsBuilder()
                        .own("before", "after")
                        .ok("node", "before", 1, around(8))
                        .ok("node", "after", 16, around(4))
                        .build());
        };
    }

    /** Its leader changes with the size, a limit fails, one claim is reversed and another has no figure. */
    static Results sweep(String host, double slowness) {
        ResultsBuilder results = new ResultsBuilder().host(host);
        for (int size : List.of(1000, 100_000)) {
            results.workload("size-" + size, 1000, size).ok("node", "sync", 1, around(slowness * size / 1000));
            for (int limit : List.of(1, 4, 16)) {
                results.ok("node", "await", limit, around(slowness * (20 + size / 1000.0 / limit)));
            }
            results.failed("node", "await", 64, "ran out of file descriptors (EMFILE)");
        }
        return results.claim("sync ÷ await", 2, null, 0, 1)
                .claim("64 ÷ 1", 2, null, 4, 1)
                .build();
    }

    static String clashes() throws IOException {
        return "const found =\n" + Files.readString(RESOURCES.resolve("html/clashes.js")) + "return found;";
    }
}
