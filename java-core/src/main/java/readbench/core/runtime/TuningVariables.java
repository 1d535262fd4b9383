package readbench.core.runtime;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The environment variables that change how fast a runtime is. They are recorded however they came to be set. */
public final class TuningVariables {
    public static final Set<String> JVM_OPTIONS = Set.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

    private static final Set<String> JS_OPTIONS = Set.of("NODE_OPTIONS", "BUN_OPTIONS", "DENO_V8_FLAGS");

    /** A name that ends in {@code _} stands for all that start with it. */
    private static final List<String> EVERY_RUNTIME = List.of(
            "LD_PRELOAD", "LD_LIBRARY_PATH", "DYLD_INSERT_LIBRARIES", "GLIBC_TUNABLES", "MALLOC_ARENA_MAX", "MALLOC_");

    private TuningVariables() {}

    /** The names to ask a runner about. Names that match a prefix are taken from the inherited variables. */
    public static Set<String> names(Kind kind, Collection<String> inherited) {
        return Stream.concat(patterns(kind).filter(name -> !name.endsWith("_")), inherited.stream())
                .filter(name -> name.matches("\\w+") && matches(kind, name))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    public static boolean tunes(String name) {
        return matches(Kind.CUSTOM, name);
    }

    public static boolean holdsFlags(String name) {
        return JVM_OPTIONS.contains(name) || JS_OPTIONS.contains(name);
    }

    private static boolean matches(Kind kind, String name) {
        return patterns(kind).anyMatch(each -> each.endsWith("_") ? name.startsWith(each) : name.equals(each));
    }

    private static Stream<String> patterns(Kind kind) {
        return Stream.concat(EVERY_RUNTIME.stream(), own(kind));
    }

    /** A custom runner may be written for any of the runtimes. */
    private static Stream<String> own(Kind kind) {
        return switch (kind) {
            case JAVA, GRAALJS, GRAALJS_JIT -> JVM_OPTIONS.stream();
            case NODE ->
                Stream.of(
                        "NODE_OPTIONS",
                        "UV_THREADPOOL_SIZE",
                        "UV_USE_IO_URING",
                        "NODE_EXTRA_CA_CERTS",
                        "NODE_COMPILE_CACHE",
                        "NODE_V8_COVERAGE",
                        "NODE_DEBUG",
                        "NODE_DEBUG_NATIVE",
                        "NODE_ICU_DATA");
            case BUN ->
                Stream.of(
                        "BUN_OPTIONS",
                        "UV_THREADPOOL_SIZE",
                        "GOMAXPROCS",
                        "BUN_GARBAGE_COLLECTOR_LEVEL",
                        "BUN_RUNTIME_TRANSPILER_CACHE_PATH",
                        "BUN_JSC_",
                        "BUN_FEATURE_FLAG_",
                        "MIMALLOC_");
            case DENO -> Stream.of("DENO_V8_FLAGS", "NODE_OPTIONS", "NODE_DEBUG", "DENO_COVERAGE_DIR", "OTEL_DENO");
            case GO -> Stream.of("GOGC", "GOMAXPROCS", "GOMEMLIMIT", "GODEBUG");
            case CUSTOM ->
                Stream.of(Kind.values()).filter(other -> other != kind).flatMap(TuningVariables::own);
        };
    }
}
