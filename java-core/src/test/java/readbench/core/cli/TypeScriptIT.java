package readbench.core.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import readbench.core.Commands;
import readbench.core.install.Command;
import readbench.report.model.Case;

/** TypeScript as it is written for tsc. */
class TypeScriptIT {
    private static final String OPTIONS = "--files 2 --runs 1 --quick --concurrency 1 ";

    @TempDir
    Path directory;

    private Compare compare;

    @BeforeEach
    void writeModules() throws IOException {
        List.of("node", "bun", "deno").forEach(Commands::need);
        compare = Compare.in(directory);
        write("util.ts", """
                import { readFileSync } from "node:fs";
                export interface Options { size: number }
                export const load = (path: string): Uint8Array => readFileSync(path);""");
        Files.createDirectory(directory.resolve("lib"));
        write("lib/index.ts", "export { load, load as read } from '../util';");
    }

    @Test
    void importsResolveAsInTsc() throws IOException {
        write("extension.ts", "import { load } from './util.js'; export const read = load;");
        write("directory.ts", "import { load } from './lib'; export const read = load;");

        assertThat(compare.measure(OPTIONS + "--runtime node,bun,deno extension.ts directory.ts")
                        .cases())
                .hasSize(6)
                .allMatch(Case::ranked);
    }

    @Test
    void syntaxThatNeedsACompilerRunsOnBunAndDenoAndNodeNamesTheFlag() throws IOException {
        String export = "import { load } from './util.js'; export const read = load;";
        write("enum.ts", "enum Mode { Fast } " + export);
        write("property.ts", "class Reader { constructor(private size: number) {} } " + export);
        write("interface.ts", "import { Options } from './util.js'; const options: Options = { size: 1 }; " + export);
        write("lib/package.json", "{\"type\": \"commonjs\"}");
        Command command = compare.start(
                OPTIONS + "--out out --runtime node,bun,deno enum.ts property.ts interface.ts lib/index.ts");
        command.output();

        assertThat(command.stderr().split("--flag node:--import=tsx", -1))
                .as(command.stderr())
                .hasSize(5);
        assertThat(compare.results().cases())
                .filteredOn(Case::ranked)
                .extracting(Case::runtime)
                .hasSize(8)
                .containsOnly("bun", "deno");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            reader.ts  | import "./missing.js" | does not compile or load | missing.js
            reader.mjs | import "./util.js"    | does not compile or load | import it by its .ts name
            reader.ts  | import "@app/util"    | needs a package          | an alias from tsconfig.json
            """)
    void anUnresolvedImportNamesItsCause(String name, String source, String expectedSummary, String expectedDetail)
            throws IOException {
        write(name, source);
        Command command = compare.start(OPTIONS + name);

        assertThat(command.status()).isEqualTo(2);
        assertThat(command.stderr()).contains(expectedSummary, expectedDetail);
    }

    private void write(String name, String content) throws IOException {
        Files.writeString(directory.resolve(name), content);
    }
}
