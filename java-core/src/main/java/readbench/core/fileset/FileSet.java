package readbench.core.fileset;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A frozen list of files.
 *
 * @param root an absolute folder with no links in its path
 * @param paths relative to the root, in the order that runners are given them; one may repeat
 * @param bytes the size of one pass
 * @param generated whether the files are ours, as opposed to the user's, which are only ever read
 * @param leftOut the paths that were passed over, by cause
 * @param absent the indexes for which runners are given a path with no file
 */
public record FileSet(
        Path root,
        List<String> paths,
        long bytes,
        long largest,
        boolean generated,
        Map<String, List<String>> leftOut,
        Set<Integer> absent) {
    public FileSet(
            Path root,
            List<String> paths,
            long bytes,
            long largest,
            boolean generated,
            Map<String, List<String>> leftOut) {
        this(root, paths, bytes, largest, generated, leftOut, Set.of());
    }

    public FileSet withAbsent(Set<Integer> indexes) {
        return new FileSet(root, paths, bytes, largest, generated, leftOut, indexes);
    }

    /** The path that runners are given for an index. An absent one is in the file's own folder. */
    public String given(int index) {
        String path = paths.get(index);
        return absent.contains(index)
                ? path.substring(0, path.lastIndexOf('/') + 1) + ".readbench-absent-" + index
                : path;
    }

    public int count() {
        return paths.size();
    }

    /** Each file once. Only a generated set repeats a path, and then it has no other. */
    public List<String> distinctPaths() {
        return count() > 1 && paths.stream().allMatch(paths.getFirst()::equals) ? List.of(paths.getFirst()) : paths;
    }

    /** Writes the protocol's list of paths, for a runner that sees the root as {@code seenRoot}. */
    public void writePaths(String seenRoot, OutputStream out) throws IOException {
        String prefix = seenRoot.endsWith("/") ? seenRoot : seenRoot + "/";
        for (int index = 0; index < count(); index++) {
            out.write((prefix + given(index) + "\0").getBytes(StandardCharsets.UTF_8));
        }
    }
}
