package readbench.core.launch;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import readbench.core.fileset.FileSet;
import readbench.core.host.Platform;

/** A file set that local runners read in place. */
record LocalStage(String root, String paths, String copies) implements Stage {

    static LocalStage of(FileSet files, Path folder) throws IOException {
        Path paths = folder.resolve("paths");
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(paths))) {
            files.writePaths(files.root().toString(), out);
        }
        return new LocalStage(
                files.root().toString(),
                paths.toString(),
                Files.createDirectory(folder.resolve("copies")).toString());
    }

    @Override
    public void takeCopies(CopyVisitor visitor) throws IOException {
        try (Stream<Path> listing = Files.list(Path.of(copies))) {
            for (Path copy : listing.toList()) {
                try (InputStream content = Files.newInputStream(copy)) {
                    visitor.visit(
                            copy.getFileName().toString(),
                            content,
                            Platform.current().cloned(copy));
                }
                Files.delete(copy);
            }
        }
    }
}
