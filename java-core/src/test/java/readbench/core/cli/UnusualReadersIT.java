package readbench.core.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import readbench.core.Commands;
import readbench.report.model.Case;

/** Correct readers are timed in full, however unusual they are. */
class UnusualReadersIT {
    @TempDir
    Path directory;

    private ReaderBatch readers;

    @BeforeEach
    void createBatch() throws IOException {
        List.of("node", "go").forEach(Commands::need);
        readers = new ReaderBatch(directory);
        Path data = Files.createDirectory(directory.resolve("data"));
        for (int index = 0; index < 12; index++) {
            Files.writeString(data.resolve(index + ".log"), ("LOG " + index + "\n").repeat(1 + 200 * index));
        }
    }

    private static void assertTimedInFull(Map<String, Case> rows, int expectedCount) {
        assertThat(rows.values()).hasSize(expectedCount).allSatisfy(row -> {
            assertThat(row.reason()).as(row.style()).isNull();
            assertThat(row.runs().getFirst().steadyNs()).as(row.style()).isPositive();
        });
    }

    @Test
    void codeSeesOnlyTheWorkloadsContents() throws IOException {
        readers.addJavaScript("strict", """
                exports.read = (path) => {
                  const text = fs.readFileSync(path, "utf8");
                  if (!path.endsWith(".log") || !/^(LOG \\d+\\n)+$/.test(text)) fs.writeFileSync("foreign", path);
                  return text;
                };""");
        readers.addJavaScript(
                "rejoin",
                "exports.read = (path) => fs.readFileSync(path, 'utf8').trimEnd().split('\\n').join('\\n') + '\\n'");
        readers.addJavaScript("by-name", """
                exports.read = (path) => {
                  const text = fs.readFileSync(path, "utf8");
                  require("node:assert").ok(text.startsWith(`LOG ${require("node:path").basename(path, ".log")}\\n`));
                  return text;
                };""");
        readers.addJavaScript("confined", """
                exports.read = (path) => {
                  require("node:assert").ok(path.startsWith(`${__dirname}/data/`));
                  return fs.readFileSync(path, "utf8");
                };""");

        assertTimedInFull(readers.measure("--op text --dir data"), 4);
        assertThat(directory.resolve("foreign")).doesNotExist();
    }

    @Test
    void anyCallMayReturnAPromiseOrALazyCollection() throws IOException {
        readers.addJavaScript(
                "sometimes",
                "exports.read = (path) => path.endsWith('/5.log') ? fs.promises.readFile(path) : fs.readFileSync(path)");
        readers.addJavaScript(
                "generator",
                "exports.readAll = async function* (paths) { for (const path of paths) yield fs.promises.readFile(path); }");
        readers.addJavaScript("one-buffer", """
                const buffer = Buffer.alloc(1 << 16);
                exports.readAll = function* (paths) {
                  for (const path of paths) yield buffer.subarray(0, fs.readFileSync(path).copy(buffer));
                };""");
        readers.addJava("Later", """
                static CompletableFuture<byte[]> read(Path path) throws Exception {
                    return CompletableFuture.completedFuture(Files.readAllBytes(path)).thenApplyAsync(bytes -> bytes);
                }""");

        assertTimedInFull(readers.measure("--dir data"), 4);
    }

    @Test
    void deferredClosesIdleThreadsAndMappingsAreNoFault() throws IOException {
        readers.addJavaScript("deferred-close", """
                exports.read = (path) => {
                  const descriptor = fs.openSync(path);
                  setImmediate(fs.close, descriptor);
                  return fs.readFileSync(descriptor);
                };""");
        readers.addJavaScript(
                "heartbeat",
                "let timer; exports.read = (path) => ((timer ??= setInterval(() => {}, 20)), fs.readFileSync(path))");
        readers.addGo("hybrid", "bytes os os/signal syscall", """
                func init() { signal.Notify(make(chan os.Signal, 1), syscall.SIGUSR1) }
                func Read(path string) ([]byte, error) {
                    status, _ := os.Stat(path)
                    if status.Size() < 8192 { return os.ReadFile(path) }
                    file, _ := os.Open(path)
                    defer file.Close()
                    data, err := syscall.Mmap(int(file.Fd()), 0, int(status.Size()), syscall.PROT_READ, syscall.MAP_SHARED)
                    defer syscall.Munmap(data)
                    return bytes.Clone(data), err
                }""");
        readers.addJava("Mapping", """
                static java.nio.ByteBuffer read(Path path) throws Exception {
                    try (var channel = java.nio.channels.FileChannel.open(path)) {
                        return channel.map(java.nio.channels.FileChannel.MapMode.READ_ONLY, 0, channel.size());
                    }
                }""");

        assertTimedInFull(readers.measure("--dir data --open-files 256"), 4);
    }
}
