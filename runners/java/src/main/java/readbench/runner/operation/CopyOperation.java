package readbench.runner.operation;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import readbench.runner.JobFile;
import readbench.runner.Pass;

final class CopyOperation implements FileOperation {
    private static final class Copier implements Reader<Path> {
        /** By identity, since a path may repeat. */
        private final IdentityHashMap<Path, Integer> indexes;

        private final Path folder;
        private final String prefix;
        private final boolean fsync;

        Copier(JobFile job, List<Path> paths, boolean verifying) {
            indexes = new IdentityHashMap<>(paths.size());
            for (int file = 0; file < paths.size(); file++) {
                indexes.put(paths.get(file), file);
            }
            folder = Path.of(job.text("copies"));
            prefix = verifying ? "verify-" : "";
            fsync = job.isOn("fsync");
        }

        @Override
        public Path read(Path path) throws IOException {
            Path target = target(Objects.requireNonNull(indexes.get(path)));
            Files.copy(path, target, StandardCopyOption.REPLACE_EXISTING);
            if (fsync) {
                try (var channel = FileChannel.open(target)) {
                    channel.force(true);
                }
            }
            return path;
        }

        Path target(int file) {
            return folder.resolve(prefix + file);
        }
    }

    @Override
    public Set<Api> apis() {
        return Set.of(Api.BLOCKING);
    }

    @Override
    public Reader<?> reader(JobFile job, List<Path> paths, boolean verifying) {
        return new Copier(job, paths, verifying);
    }

    @Override
    public void measure(Pass pass, int file, @Nullable Object result) {
        pass.finish(file, result, 0, 0);
    }

    @Override
    public int checksum(@Nullable Object result) {
        return 0;
    }

    @Override
    public void cleanUp(JobFile job, int files) throws IOException {
        var copier = new Copier(job, List.of(), true);
        for (int file = 0; file < files; file++) {
            Files.deleteIfExists(copier.target(file));
        }
    }
}
