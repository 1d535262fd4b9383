package readbench.graaljs;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.HostAccess;
import org.graalvm.polyglot.PolyglotException;

/** Runs a CommonJS script on GraalJS, with an event loop and the part of Node's API that the JavaScript runner uses. */
public final class GraalJsRunner {
    private GraalJsRunner() {}

    public static void main(String[] args) throws IOException, URISyntaxException {
        if (args.length == 0) {
            throw exit(2, "usage: runner.jar SCRIPT [ARGUMENT...]");
        }
        useInstalledNativeLibrary();
        Context context = Boolean.getBoolean("readbench.compiled")
                ? compiling()
                : builder().build();
        context.enter(); // Once and for good, so that no callback pays for it.
        EventLoop loop = new EventLoop();
        try {
            new Bridge(context, loop, List.of(args)).start();
            loop.run();
        } catch (PolyglotException uncaught) {
            uncaught.printStackTrace();
            System.exit(1);
        }
    }

    /** Truffle would unpack it into the home folder, which a container may not let it write to. */
    private static void useInstalledNativeLibrary() throws URISyntaxException {
        Path jar = Path.of(GraalJsRunner.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        String architecture = System.getProperty("os.arch").equals("aarch64") ? "aarch64" : "amd64";
        Path root = jar.resolveSibling("native/META-INF/resources/engine/libtruffleattach")
                .resolve(ProcessBridge.PLATFORM, architecture);
        System.setProperty("polyglot.engine.resourcePath.engine.libtruffleattach", root.toString());
    }

    /** Compiling takes a core from the I/O threads, so each hot function is compiled once, and no other is. */
    private static Context compiling() {
        try {
            Context context = builder()
                    .allowExperimentalOptions(true)
                    .option("engine.MultiTier", "false")
                    .option("engine.SingleTierCompilationThreshold", "10000")
                    .build();
            if (!context.getEngine().getImplementationName().equals("Interpreted")) {
                return context;
            }
        } catch (IllegalArgumentException unknownOption) {
            // An engine with no compiler has no options for one.
        }
        throw exit(
                2,
                "graaljs-jit: this JVM cannot load the Graal compiler and would only interpret."
                        + " Use a JDK 25 with JVMCI, such as Temurin, or the graaljs runtime.");
    }

    private static Context.Builder builder() {
        HostAccess access = HostAccess.newBuilder(HostAccess.EXPLICIT)
                .allowArrayAccess(true)
                .allowBufferAccess(true)
                .build();
        return Context.newBuilder("js")
                .allowHostAccess(access)
                .option("engine.WarnInterpreterOnly", "false")
                .option("js.unhandled-rejections", "throw");
    }

    /** Never returns; throwing its result tells the compiler so. */
    private static Error exit(int status, String message) {
        System.err.println(message);
        System.exit(status);
        return new AssertionError();
    }
}
