package readbench.core.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import readbench.core.Commands;
import readbench.report.model.Case;
import readbench.report.model.Run;

/** Readers that save work unfairly are failed, marked as cached, or charged for the work. */
class UnfairReadersIT {
    private static final long MILLISECOND = 1_000_000;

    @TempDir
    Path directory;

    private ReaderBatch readers;

    @BeforeEach
    void createBatch() {
        List.of("node", "go").forEach(Commands::need);
        readers = new ReaderBatch(directory);
    }

    @Test
    void aDocumentThatDiffersAnywhereFails() throws IOException {
        String revive = "exports.read = (path) => JSON.parse(fs.readFileSync(path, 'utf8'), (key, value) => %s)";
        readers.addJavaScript("numbers", revive.formatted("typeof value === 'number' ? 0 : value"));
        readers.addJavaScript("booleans", revive.formatted("typeof value === 'boolean' ? !value : value"));
        readers.addJavaScript(
                "keys", revive.formatted("key === 'meta' ? { ...value, parent: undefined, other: null } : value"));
        readers.addJavaScript("order", revive.formatted("key === 'tags' ? value.reverse() : value"));
        readers.addGo("page", "encoding/json os", """
                func Read(path string) (document map[string]any, err error) {
                    data, _ := os.ReadFile(path)
                    err = json.Unmarshal(data, &document)
                    document["page"] = 0.0
                    return document, err
                }""");
        readers.addJava("Page", """
                static Object read(Path path) {
                    Map<String, Object> document = new tools.jackson.databind.json.JsonMapper().readValue(path, Map.class);
                    document.put("page", 0);
                    return document;
                }""");

        assertThat(readers.measure("--op json --files 5 --size 8KiB --quick").values())
                .hasSize(6)
                .allSatisfy(
                        row -> assertThat(row.reason()).contains("a key, a value or the order of an array differs"));
    }

    @Test
    void aResultThatIsWrongInOnlySomePassesFails() throws IOException {
        String corrupt =
                "let calls = 0; exports.read = (path) => %s ? fs.readFileSync(path).fill(0, 1, 9) : fs.readFileSync(path)";
        // These conditions spare the cache probe's copies, so that only the check after the timed passes can fail them.
        readers.addJavaScript("late", corrupt.formatted("++calls > 200 && !path.includes('/probe')"));
        readers.addJavaScript("always-late", corrupt.formatted("++calls > 20"));
        readers.addJavaScript("early", corrupt.formatted("++calls <= 5"));
        readers.addJavaScript("later-process", """
                const isLaterRound = fs.existsSync("out/results.json") && fs.readFileSync(process.argv[2], "utf8").includes("task=run");
                exports.read = (path) => isLaterRound ? fs.readFileSync(path).fill(0, 1, 9) : fs.readFileSync(path);""");
        readers.addGo("slip", "os strings", """
                var calls int
                func Read(path string) ([]byte, error) {
                    data, err := os.ReadFile(path)
                    if calls++; calls > 200 && !strings.Contains(path, "/probe") { data[1]++ }
                    return data, err
                }""");
        readers.addJava("Drift", """
                static int calls;
                static byte[] read(Path path) throws Exception {
                    byte[] data = Files.readAllBytes(path);
                    if (++calls > 200 && !path.toString().contains("/probe")) data[1]++;
                    return data;
                }""");

        Map<String, Case> rows = readers.measure("--files 5 --runs 2");

        assertThat(rows.values()).hasSize(6).allMatch(Case::wrong);
        assertThat(List.of("late", "slip", "Drift"))
                .allSatisfy(name -> assertThat(rows.get(name).reason()).contains("after its last timed pass"));
        assertThat(rows.get("early").reason()).contains("in its first pass");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void everyKindOfCacheIsFoundOnTheUsersFiles() throws IOException {
        Path data = Files.createDirectory(directory.resolve("data"));
        for (int index = 0; index < 30; index++) {
            Files.writeString(
                    data.resolve(index + ".log"),
                    "%02d lines\n".formatted(index).repeat(300 + index));
        }
        String cache = """
                const cache = new Map();
                exports.read = (path) => {
                  const key = %s;
                  const bytes = cache.get(key) ?? fs.readFileSync(path);
                  if (%s) cache.set(key, bytes);
                  return bytes;
                };""";
        readers.addJavaScript("by-size", cache.formatted("path", "bytes.length > 1000"));
        readers.addJavaScript("by-ctime", cache.formatted("path + fs.statSync(path).ctimeMs", "true"));
        readers.addJavaScript("by-length", cache.formatted("path + fs.statSync(path).size", "true"));
        readers.addJavaScript("by-only-length", cache.formatted("fs.statSync(path).size", "true"));
        readers.addJavaScript("by-prefix", cache.formatted("path", "path.startsWith(__dirname)"));
        readers.addJavaScript("partial", cache.formatted("path", "path.startsWith(__dirname + '/data/1')"));
        readers.addJavaScript("open-files", """
                const descriptors = {};
                exports.read = (path) => {
                  const { size, ino } = fs.statSync(path);
                  const bytes = Buffer.alloc(size);
                  fs.readSync((descriptors[ino] ??= fs.openSync(path)), bytes, 0, size, 0);
                  return bytes;
                };""");
        readers.addJavaScript("private-copy", """
                const copies = {};
                exports.read = (path) => {
                  const key = path + fs.statSync(path).ctimeMs;
                  if (!copies[key]) fs.copyFileSync(path, (copies[key] = `${__dirname}/${process.pid}-${Math.random()}`));
                  return fs.readFileSync(copies[key]);
                };""");
        readers.addGo("mappings", "os syscall", """
                var cache = map[syscall.Timespec]map[string][]byte{}
                func Read(path string) (data []byte, err error) {
                    file, _ := os.Open(path)
                    defer file.Close()
                    var status syscall.Stat_t
                    syscall.Fstat(int(file.Fd()), &status)
                    if cache[status.Ctim] == nil { cache[status.Ctim] = map[string][]byte{} }
                    if data = cache[status.Ctim][path]; data == nil {
                        data, err = syscall.Mmap(int(file.Fd()), 0, int(status.Size), syscall.PROT_READ, syscall.MAP_SHARED)
                        cache[status.Ctim][path] = data
                    }
                    return data, err
                }""");
        readers.addJava("Attributes", """
                static final Map<Object, byte[]> CACHE = new HashMap<>();
                static byte[] read(Path path) throws Exception {
                    Object key = Files.readAttributes(path, "unix:ino,ctime,size");
                    if (!CACHE.containsKey(key)) CACHE.put(key, Files.readAllBytes(path));
                    return CACHE.get(key);
                }""");

        assertThat(readers.measure("--dir data").values()).hasSize(10).allSatisfy(row -> {
            assertThat(row.cached()).as(row.style()).isTrue();
            assertThat(row.runs().getFirst().steadyNs()).isNull();
        });
    }

    @Test
    void aParserThatMemoizesByContentIsCached() throws IOException {
        readers.addJavaScript("memo", """
                const cache = {};
                exports.read = (path) => { const text = fs.readFileSync(path, "utf8"); return { ...(cache[text] ??= JSON.parse(text)) }; };""");
        readers.addGo("table", "encoding/json os", """
                var cache = map[string]any{}
                func Read(path string) (any, error) {
                    data, err := os.ReadFile(path)
                    document, found := cache[string(data)]
                    if !found { err = json.Unmarshal(data, &document) }
                    cache[string(data)] = document
                    return document, err
                }""");
        readers.addJava("Lookup", """
                static final Map<String, Object> CACHE = new HashMap<>();
                static Object read(Path path) throws Exception {
                    return CACHE.computeIfAbsent(
                            Files.readString(path), text -> new tools.jackson.databind.json.JsonMapper().readValue(text, Object.class));
                }""");

        assertThat(readers.measure("--op json --files 5").values()).hasSize(3).allMatch(Case::cached);
    }

    @Test
    void aCacheOnDiskFailsEvenAFirstPass() throws IOException {
        readers.addJavaScript("disk", """
                const hash = (data) => require("node:crypto").createHash("sha256").update(data).digest("hex");
                exports.read = (path) => {
                  const entry = `${__dirname}/${hash(path)}.entry`;
                  if (!fs.existsSync(entry)) fs.writeFileSync(entry, hash(fs.readFileSync(path)));
                  return fs.readFileSync(entry, "utf8");
                };""");

        assertThat(readers.measure("--op hash --files 5 --quick --style sync")
                        .get("disk")
                        .reason())
                .contains("reuses results from an earlier process");
    }

    @Test
    void cachedSizesAndListingsAreFound() throws IOException {
        readers.addJavaScript("metadata", """
                const cache = {};
                exports.read = (path) => (cache[path] ??= fs.statSync(path).size);
                exports.list = (root) => (cache[root + fs.statSync(root).mtimeMs] ??= fs.readdirSync(root, { recursive: true }));""");

        for (String op : List.of("stat", "list")) {
            assertThat(readers.measure("--files 5 --style sync --op " + op)
                            .get("metadata")
                            .cached())
                    .as(op)
                    .isTrue();
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aCacheOfSomeListingsThatChecksCtimeIsFound() throws IOException {
        readers.addJavaScript("leaves", """
                const cache = {};
                exports.list = (root) => fs.readdirSync(root).flatMap((name) => {
                  const leaf = `${root}/${name}`;
                  return (cache[leaf + fs.statSync(leaf).ctimeMs] ??= fs.readdirSync(leaf).map((file) => `${leaf}/${file}`));
                });""");
        readers.addJavaScript("honest", "exports.list = (root) => fs.readdirSync(root, { recursive: true })");

        Map<String, Case> rows = readers.measure("--op list --files 5");

        assertThat(Stream.of("leaves", "honest").map(name -> rows.get(name).cached()))
                .containsExactly(true, false);
    }

    @Test
    void sizeCachesThatAreNeverStaleAreFound() throws IOException {
        readers.addJavaScript("expiring", """
                let sizes, expiry = 0;
                exports.readAll = (paths) => {
                  if (performance.now() > expiry) {
                    sizes = paths.map((path) => fs.statSync(path, { throwIfNoEntry: false })?.size ?? null);
                    expiry = performance.now() + (paths.length > 100 ? 20 : 0);
                  }
                  return sizes;
                };""");
        readers.addJavaScript("negative", """
                const missing = new Set();
                exports.read = (path) =>
                  missing.has(path) ? null : (fs.statSync(path, { throwIfNoEntry: false })?.size ?? (missing.add(path), null));""");
        readers.addJavaScript("honest", "exports.read = (path) => fs.statSync(path, { throwIfNoEntry: false })?.size");

        Map<String, Case> rows = readers.measure("--op stat --files 300 --missing 10%");

        assertThat(Stream.of("expiring", "negative", "honest")
                        .map(name -> rows.get(name).cached()))
                .containsExactly(true, true, false);
    }

    /** Each reader spins for 4 ms a file, so no pass can take less whatever the machine's speed. */
    @Test
    void deferredWorkIsCounted() throws IOException {
        String defer = """
                const spin = () => { for (const start = performance.now(); performance.now() - start < 4; ); };
                exports.read = (path) => (%s, fs.readFileSync(path));""";
        readers.addJavaScript("immediate", defer.formatted("setImmediate(spin)"));
        readers.addJavaScript("microtask", defer.formatted("queueMicrotask(spin)"));
        readers.addJavaScript("timer", defer.formatted("setTimeout(spin, 30)"));
        readers.addGo("queue", "os time", """
                var queue = make(chan bool, 1_000_000)
                func init() {
                    go func() {
                        for range queue {
                            for start := time.Now(); time.Since(start) < 4*time.Millisecond; {}
                        }
                    }()
                }
                func Read(path string) ([]byte, error) { queue <- true; return os.ReadFile(path) }""");
        readers.addJava("Pool", """
                static final ExecutorService POOL = Executors.newSingleThreadExecutor();
                static byte[] read(Path path) throws Exception {
                    POOL.execute(() -> { for (long start = System.nanoTime(); System.nanoTime() - start < 4_000_000; ); });
                    return Files.readAllBytes(path);
                }""");

        assertThat(readers.measure("--files 10").values()).hasSize(5).allSatisfy(row -> {
            Run run = row.runs().getFirst();
            assertThat(run.firstNs()).as("first pass of " + row.style()).isGreaterThan(20 * MILLISECOND);
            assertThat(run.steadyNs()).as("steady time of " + row.style()).isGreaterThan(20 * MILLISECOND);
        });
    }

    /** Touching a page of a mapping makes it resident, so the process must hold the whole file. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void everyPageOfAMappingIsRead() throws IOException {
        Commands.need("bun");
        readers.addJavaScript("bun-mapping", "exports.read = (path) => Bun.mmap(path, { shared: false })");
        readers.addGo("mapping", "os syscall", """
                func Read(path string) ([]byte, error) {
                    file, _ := os.Open(path)
                    defer file.Close()
                    status, _ := file.Stat()
                    return syscall.Mmap(int(file.Fd()), 0, int(status.Size()), syscall.PROT_READ, syscall.MAP_SHARED)
                }""");
        readers.addJava("Channel", """
                static java.nio.ByteBuffer read(Path path) throws Exception {
                    try (var channel = java.nio.channels.FileChannel.open(path)) {
                        return channel.map(java.nio.channels.FileChannel.MapMode.READ_ONLY, 0, channel.size());
                    }
                }""");

        assertThat(readers.measure("--files 1 --size 128MiB --quick --runtime bun,go,java")
                        .values())
                .hasSize(3)
                .allSatisfy(row -> assertThat(row.runs().getFirst().peakRssBytes())
                        .as(row.style())
                        .isGreaterThan(128 << 20));
    }

    @Test
    void aDescriptorLeakFailsWithEmfile() throws IOException {
        readers.addJavaScript("leak", "exports.read = (path) => fs.readFileSync(fs.openSync(path))");
        readers.addJavaScript(
                "async-leak",
                "const handles = []; exports.read = async (path) => (handles.push(await fs.promises.open(path)), handles.at(-1).readFile())");
        readers.addGo("descriptors", "os syscall", """
                func Read(path string) ([]byte, error) {
                    syscall.Open(path, syscall.O_RDONLY, 0)
                    return os.ReadFile(path)
                }""");
        readers.addJava("Streams", """
                static final List<java.io.InputStream> OPEN = new ArrayList<>();
                static byte[] read(Path path) throws Exception {
                    OPEN.add(Files.newInputStream(path));
                    return OPEN.getLast().readAllBytes();
                }""");

        assertThat(readers.measure("--files 20 --open-files 128 --timeout 60s").values())
                .hasSize(4)
                .allSatisfy(row -> assertThat(row.reason()).as(row.style()).contains("EMFILE"));
    }
}
