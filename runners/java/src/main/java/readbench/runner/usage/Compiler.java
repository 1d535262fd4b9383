package readbench.runner.usage;

import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import org.jspecify.annotations.Nullable;

/** The JVM's compilers. Asking loads many classes, so it must wait until the first pass is over. */
public final class Compiler {
    private static final @Nullable CompilationMXBean BEAN = ManagementFactory.getCompilationMXBean();

    private Compiler() {}

    /** How long they have worked so far; 0 in a JVM that only interprets. */
    public static long busyNanos() {
        return BEAN == null ? 0 : BEAN.getTotalCompilationTime() * 1_000_000;
    }
}
