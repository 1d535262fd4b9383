package readbench.report.store;

import static org.assertj.core.api.Assertions.assertThat;
import static readbench.report.ResultsBuilder.around;

import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import readbench.report.ResultsBuilder;
import readbench.report.analysis.Analysis;

class SchemaTest {
    private static final String WRITTEN = ResultsFile.toJson(Analysis.of(new ResultsBuilder()
                    .ok("node", "await", 16, around(8))
                    .unsettled("node", "await", "all", around(9))
                    .ok("go", "tuned", "auto", 1)
                    .failed("go", "sync", 1, "EMFILE")
                    .env("node", "UV_THREADPOOL_SIZE", "8")
                    .claim("all ÷ 16", 1.9, 2.1, 1, 0)
                    .build())
            .results());

    @Test
    void describesEveryFieldThatWeWrite() throws IOException {
        assertThat(faults(WRITTEN)).isEmpty();
    }

    @Test
    void findsAMissingOrUndescribedField() throws IOException {
        assertThat(faults(WRITTEN.replace("\"seed\"", "\"salt\""))).hasSize(2);
    }

    /** Stricter than the published schema, which lets later versions add fields. */
    static List<String> faults(String json) throws IOException {
        String closed = Files.readString(Path.of("../docs/results.schema.json"))
                .replace("\"properties\":", "\"additionalProperties\": false, \"properties\":");
        return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(closed, InputFormat.JSON)
                .validate(json, InputFormat.JSON)
                .stream()
                .map(Object::toString)
                .toList();
    }
}
