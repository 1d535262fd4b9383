package readbench.core.fileset;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.attribute.FileTime;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The state of a set's files at one moment, so that a change to them is not blamed on a runner. */
public final class Snapshot {
    private record State(long size, long modifiedNs, long changedNs, int identity) {
        static final State GONE = new State(-1, 0, 0, 0);
    }

    private final FileSet files;
    private final List<String> paths;
    private final List<State> states;

    private Snapshot(FileSet files) {
        this.files = files;
        paths = files.distinctPaths();
        states = paths.parallelStream().map(this::stateOf).toList();
    }

    public static Snapshot take(FileSet files) {
        return new Snapshot(files);
    }

    /** The first of the set's paths that is gone, or whose size, times or identity have changed. */
    public Optional<String> firstChange() {
        return IntStream.range(0, paths.size())
                .parallel()
                .filter(index -> states.get(index).equals(State.GONE)
                        || !states.get(index).equals(stateOf(paths.get(index))))
                .mapToObj(paths::get)
                .findFirst();
    }

    /**
     * Equal for the same files in a later process. It leaves out identities, which a reboot may change, and the times
     * of generated files, which are written anew.
     */
    public String digest() {
        MessageDigest digest = sha256();
        digest.update((files.count() + "\0").getBytes(UTF_8));
        for (int index = 0; index < paths.size(); index++) {
            State state = states.get(index);
            long modified = files.generated() ? 0 : state.modifiedNs();
            digest.update((paths.get(index) + "\0" + state.size() + " " + modified + "\0").getBytes(UTF_8));
        }
        return HexFormat.of().formatHex(digest.digest());
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("every JDK has SHA-256", e);
        }
    }

    private State stateOf(String path) {
        try {
            // A tool can set the modification time back, but not the time of the last change.
            Map<String, Object> now = Files.readAttributes(
                    files.root().resolve(path), "unix:size,lastModifiedTime,ctime,fileKey", LinkOption.NOFOLLOW_LINKS);
            return new State(
                    (long) Objects.requireNonNull(now.get("size")),
                    nanos(now.get("lastModifiedTime")),
                    nanos(now.get("ctime")),
                    Objects.hashCode(now.get("fileKey")));
        } catch (IOException e) {
            return State.GONE;
        }
    }

    private static long nanos(@Nullable Object time) {
        return ((FileTime) Objects.requireNonNull(time)).to(TimeUnit.NANOSECONDS);
    }
}
