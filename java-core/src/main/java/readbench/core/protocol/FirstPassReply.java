package readbench.core.protocol;

import org.jspecify.annotations.Nullable;

/**
 * A runner's answer to {@code task=run}.
 *
 * @param cpu from launch to the end of the pass
 * @param verified null unless the job asked for the untimed passes
 */
public record FirstPassReply(
        long readyEpochNs,
        long passNs,
        Tally tally,
        CpuUse cpu,
        long idleRssBytes,
        long peakRssBytes,
        @Nullable Long stallNs,
        @Nullable VerifyReply verified) {
    public static FirstPassReply of(Fields fields, boolean verified) throws RunnerException {
        return RunnerException.parse(
                fields,
                reply -> new FirstPassReply(
                        reply.number("ready_epoch_ns"),
                        reply.number("first_ns"),
                        Tally.from(reply, "tally"),
                        CpuUse.of(reply, "first"),
                        reply.number("idle_rss_bytes"),
                        reply.number("peak_rss_bytes"),
                        reply.numberIfPresent("stall_ns"),
                        verified ? VerifyReply.parse(reply) : null));
    }
}
