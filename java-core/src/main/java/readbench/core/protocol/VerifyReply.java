package readbench.core.protocol;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The result of an untimed pass that checks every result in full.
 *
 * @param crc the sum over the results' checksums
 * @param inFlight the most operations in flight at once
 * @param holdsMappings whether the process had one of the job's files mapped into memory when the pass ended
 * @param openFileCount the descriptors that it then had on those files; 0 where unknown
 */
public record VerifyReply(
        Tally tally, long crc, long inFlight, @Nullable Long peakThreads, boolean holdsMappings, long openFileCount) {
    public static VerifyReply of(Fields fields) throws RunnerException {
        return RunnerException.parse(fields, VerifyReply::parse);
    }

    static VerifyReply parse(Fields reply) {
        return new VerifyReply(
                Tally.from(reply, "verify_tally"),
                reply.number("verify_crc"),
                reply.number("verify_in_flight"),
                reply.numberIfPresent("peak_threads"),
                reply.find("verify_mapped").orElse("").equals("true"),
                Objects.requireNonNullElse(reply.numberIfPresent("verify_open_files"), 0L));
    }
}
