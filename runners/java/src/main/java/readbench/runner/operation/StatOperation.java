package readbench.runner.operation;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import readbench.runner.JobFile;
import readbench.runner.Pass;
import readbench.runner.code.CodeMistake;

final class StatOperation implements FileOperation, Reader<Long> {
    @Override
    public Long read(Path path) throws IOException {
        try {
            return Files.size(path);
        } catch (NoSuchFileException missing) {
            return -1L;
        }
    }

    @Override
    public Set<Api> apis() {
        return Set.of(Api.BLOCKING, Api.CODE);
    }

    @Override
    public Reader<?> reader(JobFile job, List<Path> paths, boolean verifying) {
        return this;
    }

    @Override
    public void measure(Pass pass, int file, @Nullable Object result) {
        pass.finish(file, result, Math.max(asSize(result), 0), checksum(result));
    }

    @Override
    public int checksum(@Nullable Object result) {
        return asSize(result) < 0 ? 0 : 1;
    }

    private static long asSize(@Nullable Object result) {
        if (result instanceof Number size) {
            return size.longValue();
        }
        throw CodeMistake.wrongType(result, "a long: its size, or -1");
    }
}
