package readbench.runner.code;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import readbench.runner.Pass;
import readbench.runner.style.ReadingStyle;

/** The user's {@code readEach} or {@code readAll}, which schedules the files by itself. */
public final class CodeStyle implements ReadingStyle {
    private final Adapter code;
    private final boolean admitsNull;

    public CodeStyle(Adapter code, boolean admitsNull) {
        this.code = code;
        this.admitsNull = admitsNull;
    }

    @Override
    public void run(Pass pass) throws Exception {
        List<Path> paths = pass.paths(null);
        try {
            Object results = Adapter.awaitResult(code.call(paths, pass));
            if (code.function().equals("readAll")) {
                consume(results, pass);
            }
        } catch (Throwable error) {
            throw CodeMistake.thrown(error);
        }
    }

    @SuppressWarnings("IfChainToSwitch") // Linking a type switch would be timed in the first pass.
    private void consume(@Nullable Object results, Pass pass) {
        var consumer = new IndexingConsumer(pass);
        if (results instanceof Iterable<?> iterable) {
            iterable.forEach(consumer);
        } else if (results instanceof Object[] array) {
            Arrays.asList(array).forEach(consumer);
        } else if (results instanceof Stream<?> stream) {
            try (stream) {
                stream.forEachOrdered(consumer);
            }
        } else {
            throw CodeMistake.notAList(results);
        }
    }

    /** Gives each result the next index. */
    private final class IndexingConsumer implements Consumer<@Nullable Object> {
        private final Pass pass;
        private int index;

        IndexingConsumer(Pass pass) {
            this.pass = pass;
        }

        @Override
        public void accept(@Nullable Object result) {
            if (result != null || admitsNull) {
                pass.accept(index, result);
            }
            index++;
        }
    }
}
