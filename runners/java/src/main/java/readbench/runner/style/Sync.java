package readbench.runner.style;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import readbench.runner.operation.Reader;

/** One file after another. */
public final class Sync<T> extends Everyday<T> {
    public Sync() {
        super(1);
    }

    @Override
    public void readEach(Reader<T> reader, List<Path> paths, BiConsumer<Integer, T> consume) throws IOException {
        for (int index = 0; index < paths.size(); index++) {
            consume.accept(index, reader.read(paths.get(index)));
        }
    }
}
