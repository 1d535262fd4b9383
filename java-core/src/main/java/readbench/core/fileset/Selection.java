package readbench.core.fileset;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import readbench.core.UsageException;

/** The rules on which folders are entered and which files are taken, and what they have yielded so far. */
final class Selection {
    /** Marks a folder of earlier results. */
    private static final String MARKER = ".readbench";

    /** Their files look regular, but have no true size, and reading some of them never ends. */
    private static final Set<String> KERNEL_FILE_SYSTEMS =
            Set.of("proc", "sysfs", "debugfs", "tracefs", "securityfs", "cgroup", "cgroup2", "configfs", "bpf");

    record Found(String path, long size) {}

    private final Patterns patterns;
    private final Set<Path> ownFolders = new HashSet<>();
    private final Map<Object, Boolean> kernelDevices = new HashMap<>();
    private final List<Found> found = new ArrayList<>();
    private final Map<LeftOut, List<String>> leftOut = new EnumMap<>(LeftOut.class);
    private final boolean wholeTree;
    private int unmatched;

    /** @param wholeTree whether the files are only listed, so that every regular one counts */
    Selection(Patterns patterns, List<Path> ownFolders, boolean wholeTree) throws IOException {
        this.wholeTree = wholeTree;
        this.patterns = patterns;
        for (Path folder : ownFolders) {
            if (Files.exists(folder)) {
                this.ownFolders.add(folder.toRealPath());
            }
        }
    }

    /** @param path the folder as the patterns see it */
    boolean enters(Path folder, String path) {
        if (ownFolders.contains(folder)
                || (!wholeTree && (folder.endsWith(".git") || Files.isRegularFile(folder.resolve(MARKER))))) {
            return false;
        }
        if (patterns.excludes(path, true)) {
            unmatched++;
            return false;
        }
        return holdsRealFiles(folder, path);
    }

    boolean holdsRealFiles(Path folder, String path) {
        try {
            Object device = Files.getAttribute(folder, "unix:dev");
            if (!kernelDevices.containsKey(device)) {
                kernelDevices.put(
                        device,
                        KERNEL_FILE_SYSTEMS.contains(Files.getFileStore(folder).type()));
            }
            if (kernelDevices.getOrDefault(device, false)) {
                leaveOut(LeftOut.KERNEL, path);
                return false;
            }
            return true;
        } catch (IOException e) {
            return true; // A chroot has no mount to ask about. A folder that cannot be read is counted when it is
            // opened.
        }
    }

    /** @param path the file as the patterns see it */
    void offer(Path file, String path, BasicFileAttributes attributes) {
        if (!wholeTree && file.endsWith(".git")) {
            return;
        }
        if (patterns.excludes(path, false) || !patterns.wants(path)) {
            unmatched++;
        } else if (attributes.isSymbolicLink()) {
            leaveOut(LeftOut.LINK, path);
        } else if (!attributes.isRegularFile()) {
            leaveOut(attributes.isDirectory() ? LeftOut.FOLDER : LeftOut.SPECIAL, path);
        } else if (!hasUtf8Name(file)) {
            leaveOut(LeftOut.NAME, path);
        } else if (!wholeTree && !Files.isReadable(file)) {
            leaveOut(LeftOut.UNREADABLE, path);
        } else {
            Limits.checkCount(found.size() + 1L, "choose fewer with --glob or --exclude");
            found.add(new Found(path, attributes.size()));
        }
    }

    /** Paths compare by their bytes, and only valid names survive being decoded and encoded again. */
    private static boolean hasUtf8Name(Path file) {
        return file.equals(pathOf(file.toString()));
    }

    static Path pathOf(String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw new UsageException("this locale cannot spell the name " + name + ": set LC_ALL=C.UTF-8", e);
        }
    }

    synchronized void leaveOut(LeftOut reason, String path) {
        leftOut.computeIfAbsent(reason, _ -> new ArrayList<>()).add(path);
    }

    void requireAllListed() {
        for (LeftOut reason : List.of(LeftOut.UNREADABLE, LeftOut.KERNEL)) {
            if (leftOut.containsKey(reason)) {
                throw new UsageException("--op list needs the whole tree, and cannot take "
                        + leftOut.get(reason).getFirst() + " (" + reason.words() + "); choose another --dir");
            }
        }
    }

    List<Found> found() {
        return found;
    }

    boolean anyUnmatched() {
        return unmatched > 0;
    }

    Map<String, List<String>> leftOut() {
        Map<String, List<String>> byCause = new LinkedHashMap<>();
        leftOut.forEach((reason, paths) ->
                byCause.put(reason.words(), paths.stream().sorted().toList()));
        return byCause;
    }
}
