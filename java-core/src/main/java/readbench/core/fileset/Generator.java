package readbench.core.fileset;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import readbench.core.UsageException;
import readbench.core.libc.Libc;

/** Writes a file set. The same seed gives the same bytes. */
public final class Generator {
    private static final int FILES_PER_FOLDER = 100;
    private static final int BLOCK_BYTES = 4096;
    private static final int BUFFER_BYTES = 1 << 18;

    private Generator() {}

    /** Writes exactly {@code size} bytes of one file. */
    interface Filler {
        void fill(OutputStream out, int index, long size, SplittableRandom random) throws IOException;
    }

    /** The files are on the disk when this returns, so no write-back runs beside a timed pass. */
    public static FileSet generate(Source.Generated source, boolean json, Path emptyFolder, long seed)
            throws IOException {
        Limits.check(source, json);
        Path root = emptyFolder.toRealPath();
        int distinct = source.sameFile() ? 1 : source.files();
        checkRoom(root, distinct, source.size());

        SplittableRandom random = new SplittableRandom(seed);
        Filler filler = json ? new JsonFiller(random) : new TextFiller(source.content(), random);
        long[] seeds = random.longs(distinct).toArray();
        List<String> paths = IntStream.range(0, distinct)
                .mapToObj(index ->
                        digits(index / FILES_PER_FOLDER, 5) + "/" + digits(index, 7) + (json ? ".json" : ".txt"))
                .toList();
        for (int index = 0; index < distinct; index += FILES_PER_FOLDER) {
            Files.createDirectory(root.resolve(paths.get(index)).getParent());
        }
        Parallel.forEachIndex(distinct, index -> {
            try (OutputStream out = create(root.resolve(paths.get(index)), source.size())) {
                filler.fill(out, index, source.size(), new SplittableRandom(seeds[index]));
            }
        });
        Libc.flush(root);
        return new FileSet(
                root,
                source.sameFile() ? Collections.nCopies(source.files(), paths.getFirst()) : paths,
                source.files() * source.size(),
                source.size(),
                true,
                Map.of());
    }

    /** Through a channel, so that an interrupt ends the writing of a huge file. */
    private static OutputStream create(Path file, long size) throws IOException {
        FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        return new BufferedOutputStream(Channels.newOutputStream(channel), Math.clamp(size, 1, BUFFER_BYTES));
    }

    private static String digits(int number, int width) {
        String text = Integer.toString(number);
        return "0".repeat(width - text.length()) + text;
    }

    private static void checkRoom(Path root, int files, long size) throws IOException {
        long needed = files * Math.ceilDiv(size, BLOCK_BYTES) * BLOCK_BYTES;
        long free = Files.getFileStore(root).getUsableSpace();
        if (needed > free) {
            throw new UsageException(String.format(
                    Locale.ROOT,
                    "the files need %,d MiB and their disk has %,d MiB free: lower --files or --size, or name another"
                            + " disk with --data-dir",
                    Math.ceilDiv(needed, 1 << 20),
                    free >> 20));
        }
    }
}
