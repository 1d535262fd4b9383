package readbench.runner.operation;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import readbench.runner.JobFile;
import readbench.runner.Pass;
import readbench.runner.style.Everyday;

/** Its reader takes a folder. */
public final class ListOperation implements FileOperation, Reader<Map<Path, BasicFileAttributes>> {
    @Override
    public Map<Path, BasicFileAttributes> read(Path folder) throws IOException {
        var entries = new LinkedHashMap<Path, BasicFileAttributes>();
        try (var paths = Files.newDirectoryStream(folder)) {
            for (Path path : paths) {
                entries.put(path, Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS));
            }
        }
        return entries;
    }

    // The regular files below a folder.
    public List<Path> list(Path root, Everyday<Map<Path, BasicFileAttributes>> style) throws Exception {
        var files = new ArrayList<Path>();
        for (List<Path> folders = List.of(root); !folders.isEmpty(); ) {
            var below = new ArrayList<Path>();
            style.readEach(this, folders, (_, entries) -> {
                synchronized (files) {
                    entries.forEach((path, type) -> {
                        if (type.isRegularFile()) {
                            files.add(path);
                        } else if (type.isDirectory()) {
                            below.add(path);
                        }
                    });
                }
            });
            folders = below;
        }
        return files;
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
        pass.finish(file, result, 0, 0);
    }

    @Override
    public int checksum(@Nullable Object result) {
        return 0;
    }
}
