package readbench.core.measure;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Finds the files that a JavaScript reader may load, from the string literals of its source. No runtime lists them all
 * without hooks in the timed process, and {@code --resume} needs them before the first pass has loaded the lazy ones. The
 * result errs on the side of too many: a package counts whole, with the packages that it depends on.
 */
final class JsDependencies {
    private static final String DIRNAME = "(?:__dirname|import\\.meta\\.dirname)";

    /** A path from the module's directory, by {@code path.join}, concatenation or a template literal. */
    private static final Pattern DIRNAME_PATH = Pattern.compile(
            "(?:\\w++\\.)?(?:join|resolve)\\(\\s*+" + DIRNAME + "(?<segments>(?:\\s*+,\\s*+[\"'][^\"'\\n]*+[\"'])++)|"
                    + DIRNAME + "\\s*+\\+\\s*+[\"']/|`\\$\\{" + DIRNAME + "}/");

    private static final Pattern SPECIFIER = Pattern.compile(
            "\\b(?:from|import|require|(?:require|meta)\\.resolve)\\s*+\\(?\\s*+[\"'`](?<specifier>[^\"'`$\\n\\x00]*+)"
                    + "(?<computedSuffix>\\$\\{|[\"'`]\\s*+\\+)?");

    /** Any literal that names a script, such as a worker's or a child process's. */
    private static final Pattern SCRIPT_PATH =
            Pattern.compile("[\"'`]([^\"'`\\n\\x00]{1,300}\\.(?:[cm]?[jt]s|[jt]sx|wasm|node))(?=[\"'`])");

    private static final Pattern SOURCE_NAME = Pattern.compile("(?s).*(?<!\\.d)\\.(?:[cm]?[jt]s|[jt]sx)");
    private static final Pattern DATA_MODULE_NAME = Pattern.compile("(?s).*\\.(?:json|wasm|node)");
    private static final List<String> SUFFIXES = List.of(
            "",
            ".js",
            ".cjs",
            ".mjs",
            ".jsx",
            ".ts",
            ".tsx",
            ".json",
            ".node",
            "/index.js",
            "/index.ts",
            "/index.json");

    private final Set<Path> files = new TreeSet<>();
    private final Set<Path> packages = new HashSet<>();
    private final Set<Path> scannedFiles = new HashSet<>();
    private final Deque<Path> scanQueue = new ArrayDeque<>();

    private JsDependencies() {}

    /**
     * Returns real paths, sorted, with {@code reader} among them.
     *
     * @param loadedFiles those that the runtime reported after loading the reader, which covers computed specifiers
     */
    static List<Path> find(Path reader, List<Path> loadedFiles) throws IOException {
        JsDependencies dependencies = new JsDependencies();
        dependencies.addFile(reader);
        for (Path file : loadedFiles) {
            dependencies.addFile(file);
        }
        while (!dependencies.scanQueue.isEmpty()) {
            dependencies.scanSource(dependencies.scanQueue.remove());
        }
        return List.copyOf(dependencies.files);
    }

    private void addFile(Path path) throws IOException {
        if (Files.isRegularFile(path) && Files.isReadable(path)) {
            Path file = path.toRealPath();
            files.add(file);
            if (SOURCE_NAME.matcher(file.toString()).matches() && scannedFiles.add(file)) {
                scanQueue.add(file);
            }
        }
    }

    private void scanSource(Path file) throws IOException {
        Path directory = Objects.requireNonNull(file.getParent());
        String source = DIRNAME_PATH
                .matcher(new String(Files.readAllBytes(file), StandardCharsets.UTF_8))
                .replaceAll(match -> Matcher.quoteReplacement(toRelativeLiteral(match)));
        for (MatchResult match : SPECIFIER.matcher(source).results().toList()) {
            String specifier = match.group("specifier");
            boolean isPath = specifier.startsWith(".") || specifier.startsWith("/");
            if (isPath && match.group("computedSuffix") != null) {
                addModulesIn(directory.resolve(specifier.substring(0, specifier.lastIndexOf('/') + 1)));
            } else if (isPath) {
                addModule(directory.resolve(specifier));
            } else if (specifier.startsWith("#")) {
                addSubpathImport(directory, specifier);
            } else if (!specifier.isEmpty()) {
                addPackage(directory, specifier);
            }
        }
        for (MatchResult match : SCRIPT_PATH.matcher(source).results().toList()) {
            addModule(directory.resolve(match.group(1)));
            addModule(Path.of(match.group(1))); // new Worker(path) resolves it from the working directory.
        }
    }

    /** Returns a whole literal for {@code path.join}, and otherwise the start of one. */
    private static String toRelativeLiteral(MatchResult dirnamePath) {
        String segments = dirnamePath.group("segments");
        return segments == null ? "\"./" : "\"." + segments.replaceAll("[\"']?\\s*,\\s*[\"']", "/");
    }

    private void addModule(Path path) throws IOException {
        for (String suffix : SUFFIXES) {
            addFile(Path.of(path + suffix));
        }
        addFile(Path.of(path.toString().replaceFirst("\\.([cm]?)js(x?)$", ".$1ts$2")));
        String main = readManifest(path).path("main").asString("");
        if (!main.isEmpty()) {
            addFile(path.resolve(main));
        }
    }

    private void addModulesIn(Path directory) throws IOException {
        for (Path entry : listEntries(directory)) {
            if (isModule(entry)) {
                addFile(entry);
            }
        }
    }

    /** Follows the {@code imports} of the enclosing package.json files, under every condition. */
    private void addSubpathImport(Path directory, String specifier) throws IOException {
        for (Path ancestor : listAncestors(directory)) {
            for (var entry : readManifest(ancestor).path("imports").properties()) {
                String[] parts = (entry.getKey() + "*").split("\\*", -1);
                if (specifier.startsWith(parts[0])
                        && specifier.substring(parts[0].length()).endsWith(parts[1])) {
                    String wildcard = specifier.substring(parts[0].length(), specifier.length() - parts[1].length());
                    for (String target : listStrings(entry.getValue()).toList()) {
                        addModule(ancestor.resolve(target.replace("*", wildcard)));
                    }
                }
            }
        }
    }

    private void addPackage(Path directory, String specifier) throws IOException {
        String name = specifier.replaceFirst("^(?:npm:)?((?:@[^/]+/)?[^/@]+).*", "$1");
        for (Path ancestor : listAncestors(directory)) {
            Path location = ancestor.resolve("node_modules").resolve(name);
            if (!Files.isDirectory(location)) {
                addModule(location);
                continue;
            }
            Path root = location.toRealPath();
            if (packages.add(root)) {
                addPackageFiles(root);
                JsonNode manifest = readManifest(root);
                for (String key : List.of("dependencies", "optionalDependencies", "peerDependencies")) {
                    for (String dependency : manifest.path(key).propertyNames()) {
                        addPackage(root, dependency);
                    }
                }
            }
            return;
        }
    }

    private void addPackageFiles(Path directory) throws IOException {
        for (Path entry : listEntries(directory)) {
            String name = String.valueOf(entry.getFileName());
            if (Files.isSymbolicLink(entry) || name.startsWith(".") || name.equals("node_modules")) {
                continue;
            }
            if (Files.isDirectory(entry)) {
                addPackageFiles(entry);
            } else if (isModule(entry) && Files.isReadable(entry)) {
                files.add(entry);
            }
        }
    }

    private static boolean isModule(Path path) {
        return SOURCE_NAME.matcher(path.toString()).matches()
                || DATA_MODULE_NAME.matcher(path.toString()).matches();
    }

    /** Returns an empty node if the directory has no valid package.json, which the runtime reports if it needs one. */
    private static JsonNode readManifest(Path directory) {
        try {
            return JsonMapper.shared().readTree(directory.resolve("package.json"));
        } catch (JacksonException e) {
            return JsonMapper.shared().missingNode();
        }
    }

    private static Stream<String> listStrings(JsonNode node) {
        return node.isString() ? Stream.of(node.asString()) : node.valueStream().flatMap(JsDependencies::listStrings);
    }

    private static List<Path> listEntries(Path directory) throws IOException {
        if (!Files.isDirectory(directory) || !Files.isReadable(directory)) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(directory)) {
            return entries.toList();
        }
    }

    private static List<Path> listAncestors(Path directory) {
        return Stream.iterate(directory, Objects::nonNull, Path::getParent).toList();
    }
}
