package readbench.core.check;

import java.io.IOException;
import java.io.InputStream;
import java.util.BitSet;
import java.util.Collections;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import readbench.core.fileset.FileAnswer;
import readbench.core.launch.Stage;

/** Compares the copies that one run made with their originals. */
public final class CopyCheck implements Stage.CopyVisitor {
    private static final Pattern INDEX = Pattern.compile("0|[1-9]\\d{0,8}");

    private final Expected expected;
    private final BitSet whole = new BitSet();
    private @Nullable String fault;
    private @Nullable Boolean cloned;
    private long bytes;

    public CopyCheck(Expected expected) {
        this.expected = expected;
    }

    @Override
    public void visit(String name, InputStream content, @Nullable Boolean isClone) throws IOException {
        int index = INDEX.matcher(name).matches() ? Integer.parseInt(name) : expected.count();
        if (index >= expected.count()) {
            fault = "it left a file among the copies that is none of them: " + name;
            return;
        }
        FileAnswer original = expected.original(index);
        FileAnswer copy = FileAnswer.ofBytes(content);
        if (copy.equals(original)) {
            whole.set(index);
            bytes += Collections.binarySearch(expected.failing(), index) < 0 ? copy.size() : 0;
            cloned = (isClone == null || Boolean.TRUE.equals(cloned)) ? cloned : isClone;
        } else if (!expected.bails()) { // Bailing abandons the copies that are under way.
            fault = "the copy of file " + index
                    + (copy.size() == original.size()
                            ? " differs from its original"
                            : " has " + copy.size() + " bytes instead of " + original.size());
        }
    }

    /** What is wrong, once every copy has been visited. A file that fails on purpose is copied first. */
    public Optional<String> fault() {
        if (fault != null) {
            return Optional.of(fault);
        }
        if (expected.bails()) {
            return expected.failing().stream().anyMatch(whole::get)
                    ? Optional.empty()
                    : Optional.of("it stopped before it had copied any file that fails");
        }
        return whole.cardinality() == expected.count()
                ? Optional.empty()
                : Optional.of("it made " + whole.cardinality() + " copies instead of " + expected.count());
    }

    /** The size of the right copies, less those of the files that fail. */
    public long bytes() {
        return bytes;
    }

    /** Whether any copy shares its blocks with its original; null where that cannot be seen. */
    public @Nullable Boolean cloned() {
        return cloned;
    }
}
