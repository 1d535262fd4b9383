package readbench.core.docker;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.concurrent.TimeoutException;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.io.input.CloseShieldInputStream;
import readbench.core.fileset.FileSet;
import readbench.core.launch.Stage;

/**
 * A file set as containers see it: generated files are copied into the shared volume, and the user's are bound.
 *
 * @param folder its own folder in the volume
 */
record DockerStage(Containers containers, String folder, String root) implements Stage {
    private static final Duration FLUSH_TIMEOUT = Duration.ofMinutes(30);

    static DockerStage of(FileSet files, Containers containers, String folder, Path scratch)
            throws IOException, TimeoutException {
        String root = files.generated()
                ? Sandbox.VOLUME + "/" + folder + "/files"
                : containers.sandbox().seen(files.root());
        Path paths = Files.createTempFile(scratch, "paths", "");
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(paths))) {
            files.writePaths(root, out);
        }
        containers.upload(tar -> {
            tar.file(folder + "/paths", paths);
            tar.folder(folder + "/copies");
            if (files.generated()) {
                tar.folder(folder + "/files");
                addFiles(tar, folder, files);
            }
        });
        Files.delete(paths);
        // Otherwise the kernel would write them back while a runner is timed.
        containers.any().shell().call("sync -f " + Sandbox.VOLUME + " || sync", FLUSH_TIMEOUT);
        return new DockerStage(containers, folder, root);
    }

    @Override
    public String paths() {
        return Sandbox.VOLUME + "/" + folder + "/paths";
    }

    @Override
    public String copies() {
        return Sandbox.VOLUME + "/" + folder + "/copies";
    }

    @Override
    public void update(FileSet files) throws IOException {
        containers.ask(() -> {
            containers.upload(tar -> addFiles(tar, folder, files));
            return folder;
        });
    }

    @Override
    public void takeCopies(CopyVisitor visitor) throws IOException {
        String copies = folder + "/copies";
        containers.ask(() -> {
            try (TarArchiveInputStream tar = containers.download(copies)) {
                for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
                    if (!entry.isDirectory()) {
                        visitor.visit(
                                entry.getName().substring("copies/".length()), CloseShieldInputStream.wrap(tar), null);
                    }
                }
            }
            // An image need not have rm. The engine removes a folder to put a file in its place.
            containers.upload(tar -> {
                tar.emptyFile(copies);
                tar.folder(copies);
            });
            return copies;
        });
    }

    private static void addFiles(Tar tar, String folder, FileSet files) throws IOException {
        for (String path : new LinkedHashSet<>(files.paths())) {
            tar.file(folder + "/files/" + path, files.root().resolve(path));
        }
    }
}
