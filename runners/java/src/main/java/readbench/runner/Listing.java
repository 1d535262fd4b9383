package readbench.runner;

import java.io.File;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import readbench.runner.code.Adapter;
import readbench.runner.code.CodeMistake;
import readbench.runner.operation.ListOperation;
import readbench.runner.style.Everyday;
import readbench.runner.style.ReadingStyle;

/** A pass that only lists the tree. What it found is looked up among the job's paths after the clock has stopped. */
abstract class Listing implements ReadingStyle {
    private final Path root;
    private final Map<Path, Integer> indexes = new HashMap<>();
    private @Nullable Object[] found = {};

    private Listing(Path root, List<Path> paths) {
        this.root = root;
        for (Path path : paths) {
            indexes.put(path, indexes.size());
        }
    }

    @SuppressWarnings("unchecked") // a style only carries results from the reader to its consume
    static ReadingStyle of(ListOperation operation, ReadingStyle style, Path root, List<Path> paths) {
        return new Listing(root, paths) {
            @Override
            Object list() throws Exception {
                return operation.list(root, (Everyday<Map<Path, BasicFileAttributes>>) style);
            }
        };
    }

    static ReadingStyle of(Adapter code, Path root, List<Path> paths) {
        return new Listing(root, paths) {
            @Override
            @Nullable
            Object list() {
                return code.list(root);
            }
        };
    }

    abstract @Nullable Object list() throws Exception;

    @Override
    @SuppressWarnings("IfChainToSwitch") // Linking a type switch would be timed in the first pass.
    public final void run(Pass pass) throws Exception {
        found = new Object[0];
        Object paths = list();
        if (paths instanceof Collection<?> all) {
            found = all.toArray();
        } else if (paths instanceof Object[] array) {
            found = array.clone();
        } else if (paths instanceof Stream<?> lazy) {
            try (lazy) {
                found = lazy.toArray();
            }
        } else {
            throw CodeMistake.notPaths(paths);
        }
    }

    @Override
    public final void afterClock(Pass pass) {
        var files = new BitSet();
        for (Object path : found) {
            if (!(path instanceof Path || path instanceof String || path instanceof File)) {
                throw CodeMistake.notPaths(path);
            }
            Integer file = indexes.get(root.resolve(path.toString()).normalize());
            if (file != null && !files.get(file)) {
                files.set(file);
                pass.countListed(file);
            }
        }
    }
}
