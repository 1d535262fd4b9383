package readbench.core.check;

import static java.util.stream.Collectors.groupingBy;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import readbench.core.fileset.FileAnswer;
import readbench.core.protocol.PerFileResults;

/**
 * The first file whose result is wrong.
 *
 * @param how names files by their numbers, so that it is safe to share
 */
public record FirstDifference(int index, String how) {
    public static Optional<FirstDifference> of(Expected expected, PerFileResults got) {
        Map<Long, List<PerFileResults.Result>> byIndex =
                got.results().stream().collect(groupingBy(PerFileResults.Result::index));
        return IntStream.range(0, expected.count())
                .filter(index -> Collections.binarySearch(expected.failing(), index) < 0)
                .boxed()
                .flatMap(index -> fault(expected, index, byIndex.getOrDefault((long) index, List.of()), got.late())
                        .map(how -> new FirstDifference(index, how))
                        .stream())
                .findFirst();
    }

    private static Optional<String> fault(
            Expected expected, int index, List<PerFileResults.Result> results, long late) {
        String file = "file " + index;
        if (results.isEmpty()) {
            return Optional.of(
                    late > 0
                            ? "it returned before it had finished, with no result yet for " + file
                                    + "; wait for every read"
                            : "it gave no result for " + file + "; give one for each path");
        }
        if (results.size() > 1) {
            return Optional.of("it gave " + results.size() + " results for " + file + "; give one for each path");
        }
        PerFileResults.Result result = results.getFirst();
        FileAnswer right = expected.original(index);
        if (matches(result, right)) {
            return Optional.empty();
        }
        OptionalInt other = IntStream.range(0, expected.count())
                .filter(each -> result.measure() > 0 && matches(result, expected.original(each)))
                .findFirst();
        if (other.isPresent()) {
            return Optional.of("for " + file + " it gave the result of file " + other.getAsInt()
                    + "; keep the paths' order, skip none, and reuse no buffer that holds a result");
        }
        return Optional.of(
                result.measure() == right.measure()
                        ? "for " + file
                                + (expected.work().op().takesJson()
                                        ? " it gave a document in which a key, a value or the order of an array differs"
                                        : " it gave the right length and other contents; return the file as it is")
                        : "for " + file + " it gave " + result.measure() + " "
                                + expected.work().op().unit() + " instead of " + right.measure()
                                + (expected.work().op().opensFiles()
                                                && !expected.work().op().computes()
                                        ? "; return the whole file"
                                                + (expected.work().op().decodes() ? " decoded as UTF-8" : "")
                                                + ", and nothing more"
                                        : "; docs/code.md has the result for each --op"));
    }

    private static boolean matches(PerFileResults.Result result, FileAnswer reading) {
        return result.measure() == reading.measure() && result.checksum() == reading.checksum();
    }
}
