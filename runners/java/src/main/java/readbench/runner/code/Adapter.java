package readbench.runner.code;

import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;
import readbench.runner.operation.Reader;

/**
 * Calls the user's function. The core generates the subclass, whose name is the job's {@code code} and whose static
 * initialiser makes the one instance. Reflection would load the JDK's method handles ahead of the first pass, and so
 * give the code's lambdas a head start on those of the built-in styles.
 */
public abstract class Adapter implements Reader<@Nullable Object> {
    private static @Nullable Adapter instance;

    private final String owner;
    private final String function;
    private final boolean lists;

    @SuppressWarnings("StaticAssignmentInConstructor")
    protected Adapter(String owner, String function, boolean lists) {
        this.owner = owner;
        this.function = function;
        this.lists = lists;
        instance = this;
    }

    /** Also runs the static initialisers of the user's class. */
    public static Adapter load(String className) throws ClassNotFoundException {
        Class.forName(className);
        Adapter adapter = Objects.requireNonNull(instance, className);
        try {
            Class.forName(adapter.owner);
        } catch (Throwable error) {
            throw CodeMistake.notLoaded(error);
        }
        return adapter;
    }

    /** Any call of the user's code may return a {@link Future} of its result. */
    static @Nullable Object awaitResult(@Nullable Object result) throws Throwable {
        try {
            return result instanceof Future<?> future ? future.get() : result;
        } catch (ExecutionException failure) {
            throw Objects.requireNonNullElse(failure.getCause(), failure);
        }
    }

    static boolean isNamed(String className) {
        return instance != null && instance.getClass().getName().equals(className);
    }

    /** {@code read}, {@code readAll} or {@code readEach}; or {@code list}, if the code has nothing else. */
    public final String function() {
        return function;
    }

    /** Whether the function takes one file, which leaves the scheduling to a built-in style. */
    public final boolean readsOneFile() {
        return function.equals("read");
    }

    /** Passes on as many arguments as the function takes. Gives null for a void one. */
    protected abstract @Nullable Object call(Object first, @Nullable Object second) throws Throwable;

    /** Whether the code has {@code list}. */
    public final boolean lists() {
        return lists;
    }

    /** Calls the code's {@code list}, if it has one. */
    protected @Nullable Object callList(Object root, @Nullable Object unused) throws Throwable {
        throw new IllegalArgumentException("the code has no list");
    }

    public final @Nullable Object list(Path root) {
        try {
            return awaitResult(callList(root, null));
        } catch (Throwable error) {
            throw CodeMistake.thrown(error);
        }
    }

    @Override
    public final @Nullable Object read(Path path) {
        try {
            return awaitResult(call(path, null));
        } catch (Throwable error) {
            throw CodeMistake.thrown(error);
        }
    }
}
