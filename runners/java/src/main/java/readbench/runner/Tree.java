package readbench.runner;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;

/** Finds a job's files by listing the folders that lead to them. */
final class Tree {
    private final Path root;
    private final Set<Path> folders = new HashSet<>();
    private final Map<Path, Integer> lastIndex = new HashMap<>();
    /** For each index, the previous one with the same path, or -1. */
    private final int[] previousIndex;

    private record FolderEntries(List<Path> folders, List<Integer> files) {}

    Tree(Path root, Path[] paths) {
        this.root = root;
        previousIndex = new int[paths.length];
        for (int file = 0; file < paths.length; file++) {
            Integer previous = lastIndex.put(paths[file], file);
            previousIndex[file] = previous == null ? -1 : previous;
            Path folder = paths[file].getParent();
            while (folder != null && folders.add(folder)) {
                folder = folder.getParent();
            }
        }
    }

    int[] list() throws IOException {
        var files = new ArrayList<Integer>();
        var waiting = new ArrayDeque<>(List.of(root));
        while (!waiting.isEmpty()) {
            FolderEntries listing = listFolder(waiting.remove());
            files.addAll(listing.files());
            for (Path folder : listing.folders()) {
                waiting.add(folder);
            }
        }
        return sorted(files);
    }

    int[] list(ExecutorService executor) throws ExecutionException, InterruptedException {
        var files = new ArrayList<Integer>();
        var waiting = new ArrayDeque<Future<FolderEntries>>();
        waiting.add(executor.submit(() -> listFolder(root)));
        while (!waiting.isEmpty()) {
            FolderEntries listing = waiting.remove().get();
            files.addAll(listing.files());
            for (Path folder : listing.folders()) {
                waiting.add(executor.submit(() -> listFolder(folder)));
            }
        }
        return sorted(files);
    }

    private FolderEntries listFolder(Path folder) throws IOException {
        var listing = new FolderEntries(new ArrayList<>(), new ArrayList<>());
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
            for (Path entry : entries) {
                Integer last = lastIndex.get(entry);
                if (last != null && Files.isRegularFile(entry, LinkOption.NOFOLLOW_LINKS)) {
                    for (int file = last; file >= 0; file = previousIndex[file]) {
                        listing.files().add(file);
                    }
                } else if (folders.contains(entry) && Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                    listing.folders().add(entry);
                }
            }
        }
        return listing;
    }

    private static int[] sorted(List<Integer> files) {
        int[] sorted = new int[files.size()];
        for (int at = 0; at < sorted.length; at++) {
            sorted[at] = files.get(at);
        }
        Arrays.sort(sorted);
        return sorted;
    }
}
