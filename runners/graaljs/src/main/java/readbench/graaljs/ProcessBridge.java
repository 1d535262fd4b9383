package readbench.graaljs;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.graalvm.polyglot.Engine;
import org.graalvm.polyglot.HostAccess.Export;
import org.jspecify.annotations.Nullable;
import readbench.runner.usage.Compiler;
import readbench.runner.usage.Cpu;
import readbench.runner.usage.Rusage;
import readbench.runner.usage.Usage;

/** The Java side of Node's {@code process}. */
public final class ProcessBridge {
    static final String PLATFORM = System.getProperty("os.name").equals("Linux") ? "linux" : "darwin";

    private final long origin = System.nanoTime();
    private final Engine engine;
    private final List<String> arguments;
    private boolean cpuWasRead;

    ProcessBridge(Engine engine, List<String> arguments) {
        this.engine = engine;
        this.arguments = arguments;
    }

    @Export
    public String[] arguments() {
        return arguments.toArray(new String[0]);
    }

    @Export
    public String resolve(String folder, String path) {
        return Path.of(folder).resolve(path).toAbsolutePath().normalize().toString();
    }

    @Export
    public String platform() {
        return PLATFORM;
    }

    /** On a class path, {@link Engine#getVersion} says only "Development Build". */
    @Export
    public String version() throws IOException {
        return Bridge.resource("/META-INF/graalvm/org.graalvm.polyglot/version").strip();
    }

    /** {@code Interpreted}, or the name of the compiler that the engine really has. */
    @Export
    public String mode() {
        return engine.getImplementationName();
    }

    /** A JVM that cannot use the cache it was given shares no classes at all. */
    @Export
    public boolean usesAotCache() {
        return Boolean.getBoolean("readbench.aot")
                && System.getProperty("java.vm.info").contains("sharing");
    }

    @Export
    public int cpus() {
        return Runtime.getRuntime().availableProcessors();
    }

    @Export
    public @Nullable String variable(String name) {
        return System.getenv(name);
    }

    /** Nanoseconds since this object was made, so that a JavaScript number holds them exactly. */
    @Export
    public double nanoTime() {
        return (double) (System.nanoTime() - origin);
    }

    @Export
    public long residentBytes() throws IOException {
        return Usage.ofThisProcess().residentBytes();
    }

    @Export
    public long peakResidentBytes() throws IOException {
        return Usage.ofThisProcess().peakResidentBytes();
    }

    /** User time, system time and switches. The first reading may be a first pass's, which must not pay for linking. */
    @Export
    public long[] cpuUsed() throws IOException {
        Cpu used = cpuWasRead ? Rusage.read().cpu() : Usage.ofThisProcess().cpu();
        cpuWasRead = true;
        return new long[] {used.userNanos(), used.systemNanos(), used.switches()};
    }

    @Export
    public double compilingNanos() {
        return (double) Compiler.busyNanos();
    }

    @Export
    public void exit(int status) {
        System.exit(status);
    }
}
