package readbench.core.fileset;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Offers each listed file to a selection once, under the same rules as a folder search. */
final class ListSearch {
    private final Selection selection;
    private final Map<Path, Path> realFolders = new HashMap<>();
    private final Map<Path, Set<String>> namesByFolder = new HashMap<>();
    private final Map<Path, Boolean> entered = new HashMap<>();

    private ListSearch(Selection selection) {
        this.selection = selection;
    }

    /**
     * Returns the folder that the patterns and the selection's paths are relative to: {@code from} if it holds
     * all the files, and otherwise the deepest folder that does.
     */
    static Path run(Path from, List<String> names, Selection selection) throws IOException {
        ListSearch search = new ListSearch(selection);
        for (String name : names) {
            Parallel.stopIfInterrupted();
            search.locate(from, name);
        }
        Path here = from.toRealPath();
        Path common = commonFolder(search.namesByFolder.keySet(), here);
        Path base = common.startsWith(here) ? here : common;
        for (Map.Entry<Path, Set<String>> folder : search.namesByFolder.entrySet()) {
            if (search.reaches(folder.getKey(), base)) {
                for (String name : folder.getValue()) {
                    Parallel.stopIfInterrupted();
                    search.offer(folder.getKey().resolve(name), base);
                }
            }
        }
        return base;
    }

    static Path commonFolder(Collection<Path> folders, Path ifNone) {
        Path common = folders.stream().findAny().orElse(ifNone);
        for (Path folder : folders) {
            while (!folder.startsWith(common)) {
                common = common.resolve("..").normalize();
            }
        }
        return common;
    }

    private void locate(Path from, String name) {
        if (name.contains("\0")) {
            selection.leaveOut(LeftOut.MISSING, name);
            return;
        }
        Path file = from.resolve(Selection.pathOf(name));
        Path parent = file.getParent();
        if (parent == null || file.endsWith(".") || file.endsWith("..")) {
            selection.leaveOut(LeftOut.FOLDER, name);
            return;
        }
        try {
            Path folder = realFolders.get(parent);
            if (folder == null) {
                folder = parent.toRealPath();
                realFolders.put(parent, folder);
            }
            namesByFolder
                    .computeIfAbsent(folder, _ -> new HashSet<>())
                    .add(file.getFileName().toString());
        } catch (IOException e) {
            leaveOut(name, e);
        }
    }

    private boolean reaches(Path folder, Path base) {
        Boolean known = entered.get(folder);
        if (known == null) {
            known = folder.equals(base)
                    ? selection.holdsRealFiles(base, ".")
                    : reaches(folder.resolve("..").normalize(), base)
                            && selection.enters(folder, base.relativize(folder).toString());
            entered.put(folder, known);
        }
        return known;
    }

    private void offer(Path file, Path base) {
        String path = base.relativize(file).toString();
        try {
            selection.offer(
                    file, path, Files.readAttributes(file, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS));
        } catch (IOException e) {
            leaveOut(path, e);
        }
    }

    private void leaveOut(String name, IOException e) {
        LeftOut absent = name.contains("\uFFFD") ? LeftOut.NAME : LeftOut.MISSING;
        selection.leaveOut(e instanceof AccessDeniedException ? LeftOut.UNREADABLE : absent, name);
    }
}
