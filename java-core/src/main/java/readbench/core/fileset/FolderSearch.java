package readbench.core.fileset;

import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import readbench.core.UsageException;

/** Offers every file below a folder to a selection. It follows no link but the folder's own. */
final class FolderSearch extends SimpleFileVisitor<Path> {
    private final Path root;
    private final int prefixLength;
    private final Selection selection;

    private FolderSearch(Path root, Selection selection) {
        this.root = root;
        this.prefixLength = root.getParent() == null ? 1 : root.toString().length() + 1;
        this.selection = selection;
    }

    /** Returns the folder that the selection's paths are relative to. */
    static Path run(Path dir, Selection selection) throws IOException {
        if (!Files.isDirectory(dir)) {
            throw new UsageException("--dir " + dir
                    + (Files.exists(dir)
                            ? " is not a folder: name its folder, and choose the file with --glob"
                            : " does not exist: check the path"));
        }
        Path root = dir.toRealPath();
        if (!Files.isReadable(root)) {
            throw new UsageException("--dir " + dir + " cannot be read: check its permissions");
        }
        if (selection.holdsRealFiles(root, ".")) {
            Files.walkFileTree(root, new FolderSearch(root, selection));
        }
        return root;
    }

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
        return folder.equals(root) || selection.enters(folder, relative(folder))
                ? FileVisitResult.CONTINUE
                : FileVisitResult.SKIP_SUBTREE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
        Parallel.stopIfInterrupted();
        selection.offer(file, relative(file), attributes);
        return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFileFailed(Path file, IOException e) {
        if (selection.enters(file, relative(file))) {
            selection.leaveOut(LeftOut.UNREADABLE, relative(file));
        }
        return FileVisitResult.CONTINUE;
    }

    private String relative(Path file) {
        return file.equals(root) ? "." : file.toString().substring(prefixLength);
    }
}
