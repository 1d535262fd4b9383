package readbench.core.check;

import java.io.IOException;
import java.nio.channels.ClosedByInterruptException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import readbench.core.fileset.FileAnswer;
import readbench.core.fileset.FileSet;
import readbench.core.fileset.FilesChangedException;
import readbench.core.fileset.Parallel;
import readbench.core.fileset.RandomSubset;
import readbench.core.fileset.Source;
import readbench.core.protocol.Fingerprint;
import readbench.core.protocol.Tally;
import readbench.report.model.Operation;
import readbench.report.model.Work;

/** The right answer to a workload, worked out by the core and by no runner's code. */
public final class Expected {
    private final Work work;
    private final int count;
    private final List<Integer> failing;
    private final Tally tally;
    private final Tally untilFirstFailure;
    private final long crc;
    private final long bytes;

    private final List<FileAnswer> originals;

    private Expected(Work work, List<FileAnswer> readings, BitSet fails) {
        this.work = work;
        count = readings.size();
        failing = fails.stream().boxed().toList();
        boolean copy = work.op() == Operation.COPY;
        originals = readings;

        Fingerprint.Xorshift rounds = new Fingerprint.Xorshift(work.computeRounds());
        Tally sum = Tally.NOTHING;
        Tally prefix = Tally.NOTHING;
        long crcSum = 0;
        long byteSum = 0;
        for (int index = 0; index < count; index++) {
            FileAnswer file = copy ? FileAnswer.NOTHING : readings.get(index);
            if (fails.get(index)) {
                sum = sum.plus(Tally.FAILURE);
                prefix = sum.failures() == 1 ? sum : prefix;
            } else {
                long print = Fingerprint.mix(index, file.measure(), file.sample() + rounds.of(index));
                sum = sum.plus(new Tally(1, 0, file.measure(), print));
                crcSum += Fingerprint.mix(index, file.measure(), file.checksum());
                byteSum += readings.get(index).size();
            }
        }
        tally = sum;
        untilFirstFailure = prefix;
        crc = crcSum & 0xFFFF_FFFFL;
        bytes = work.op().opensFiles() ? byteSum : 0;
    }

    /** Reads each file once. The seed chooses the files that fail. */
    public static Expected of(FileSet files, Work work, long seed) throws IOException {
        List<String> paths = files.distinctPaths();
        FileAnswer[] read = new FileAnswer[paths.size()];
        Parallel.forEachIndex(read.length, index -> read[index] = read(files, paths.get(index), work.op()));
        List<FileAnswer> readings =
                read.length == files.count() ? List.of(read) : Collections.nCopies(files.count(), read[0]);
        if (readings.stream().mapToLong(FileAnswer::size).sum() != files.bytes()) {
            throw new FilesChangedException("a file under " + files.root());
        }
        return new Expected(
                work,
                IntStream.range(0, files.count())
                        .mapToObj(index -> files.absent().contains(index) ? FileAnswer.NOTHING : readings.get(index))
                        .toList(),
                RandomSubset.of(files.count(), work.failRate(), seed));
    }

    public static Expected ofControl(Source.Control control, Work work) {
        FileAnswer[] repeats = new FileAnswer[control.count()];
        Arrays.setAll(
                repeats,
                index -> work.op() == Operation.TRUTHINESS
                        ? new FileAnswer(0, 0, Math.min(control.keys(), 1), 0)
                        : new FileAnswer(0, 0, 0, index));
        return new Expected(work, List.of(repeats), new BitSet());
    }

    private static FileAnswer read(FileSet files, String path, Operation op) throws IOException {
        try {
            return FileAnswer.of(files.root().resolve(path), op);
        } catch (ClosedByInterruptException e) {
            throw e;
        } catch (IOException e) {
            throw new FilesChangedException(path);
        }
    }

    /** The indexes that fail on purpose, in order. */
    public List<Integer> failing() {
        return failing;
    }

    /** The tally of a whole pass, which {@code bail} does not cut short. */
    public Tally tally() {
        return tally;
    }

    public long crc() {
        return crc;
    }

    /** The size of the files that a whole pass reads. */
    public long bytes() {
        return bytes;
    }

    public Work work() {
        return work;
    }

    int count() {
        return count;
    }

    boolean bails() {
        return work.bail() && !failing.isEmpty();
    }

    /** The tally of a pass that takes one file at a time and bails. */
    Tally untilFirstFailure() {
        return untilFirstFailure;
    }

    public FileAnswer original(int index) {
        return originals.get(index);
    }
}
