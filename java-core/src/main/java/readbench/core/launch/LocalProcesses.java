package readbench.core.launch;

import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;

/** The processes that a local launcher has started. Closing, from any thread, ends them all and refuses more. */
final class LocalProcesses implements AutoCloseable {
    private final Path folder;
    private final Path workingFolder;
    private final Set<Supervisor> alive = new HashSet<>();
    private boolean closed;

    LocalProcesses(Path folder, Path workingFolder) {
        this.folder = folder.toAbsolutePath();
        this.workingFolder = workingFolder;
    }

    /** One process and its files. */
    final class Slot implements Closeable {
        private final Path files;
        private @Nullable Supervisor process;

        private Slot(Path files) {
            this.files = files;
        }

        Path file(String name) {
            return files.resolve(name);
        }

        Supervisor supervise(List<String> command, Map<String, String> variables, @Nullable Integer openFiles)
                throws IOException {
            synchronized (LocalProcesses.this) {
                if (closed) {
                    throw new InterruptedIOException();
                }
                process = new Supervisor(command, variables, openFiles, workingFolder, file("log"));
                alive.add(process);
                return process;
            }
        }

        @Override
        public void close() throws IOException {
            if (process != null) {
                process.close();
                synchronized (LocalProcesses.this) {
                    alive.remove(process);
                }
            }
            PathUtils.deleteDirectory(files);
        }
    }

    Slot slot() throws IOException {
        return new Slot(Files.createTempDirectory(folder, "process"));
    }

    @Override
    public synchronized void close() {
        closed = true;
        alive.forEach(Supervisor::close);
    }
}
