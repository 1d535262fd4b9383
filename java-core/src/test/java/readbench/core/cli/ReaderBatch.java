package readbench.core.cli;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import readbench.core.install.Command;
import readbench.report.model.Case;

/** Readers in any language, measured in one command. */
final class ReaderBatch {
    private final Path directory;
    private final List<String> fileNames = new ArrayList<>();

    ReaderBatch(Path directory) {
        this.directory = directory;
    }

    /** The source has {@code fs}. */
    void addJavaScript(String name, String source) throws IOException {
        addFile(name + ".js", "const fs = require('node:fs');\n" + source);
    }

    /** @param imports separated by spaces */
    void addGo(String name, String imports, String declarations) throws IOException {
        String importLines =
                Stream.of(imports.split(" ")).map("import \"%s\"\n"::formatted).collect(joining());
        addFile(name + ".go", "package reader\n" + importLines + declarations);
    }

    void addJava(String name, String members) throws IOException {
        addFile(
                name + ".java",
                "import java.nio.file.*; import java.util.*; import java.util.concurrent.*; class %s { %s }"
                        .formatted(name, members));
    }

    /** Returns the cases by style. There is one run, at concurrency 1, unless the options say otherwise. */
    Map<String, Case> measure(String options) throws IOException {
        Compare compare = Compare.in(directory);
        if (Files.exists(compare.out())) {
            PathUtils.deleteDirectory(compare.out());
        }
        String defaults = "--out out --concurrency 1 " + (options.contains("--runs") ? "" : "--runs 1 ");
        Command command = compare.start(defaults + options, fileNames);
        assertThat(command.status()).as(command::stderr).isLessThan(2);
        return compare.results().cases().stream().collect(toMap(Case::style, row -> row));
    }

    private void addFile(String fileName, String source) throws IOException {
        Files.writeString(directory.resolve(fileName), source);
        fileNames.add(fileName);
    }
}
