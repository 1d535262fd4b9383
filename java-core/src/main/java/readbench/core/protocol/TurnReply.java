package readbench.core.protocol;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A runner's answer to a {@link Turn}. The figures are totals over the timed passes.
 *
 * @param cpu of the runner and its descendants
 * @param compilingNs how long its compilers worked meanwhile; 0 where it cannot see that
 * @param tally of the turn's first pass
 * @param oddPasses how many passes, timed or not, gave another tally
 * @param stallNs null unless the turn watched the event loop
 * @param leadPasses the untimed passes before the timed ones; 0 if the runner does not report them
 * @param treeUsage over all passes, timed or not; null where the platform lacks the counters
 */
public record TurnReply(
        long passes,
        long ns,
        CpuUse cpu,
        long compilingNs,
        Tally tally,
        long oddPasses,
        @Nullable Long stallNs,
        long leadPasses,
        @Nullable TreeUsage treeUsage) {
    /** The prefix of the keys in which the launcher adds the CPU time of the runner's descendants over the whole turn. */
    public static final String CHILD_STEP = "tree_child";

    public static TurnReply of(Fields fields) throws RunnerException {
        return RunnerException.parse(fields, reply -> {
            if (reply.number("turn_passes") == 0 || reply.number("turn_ns") == 0) {
                throw new ProtocolException("the runner's turn has no pass, or took no time");
            }
            long passes = reply.number("turn_passes");
            long leadPasses = Objects.requireNonNullElse(reply.numberIfPresent("lead_passes"), 0L);
            CpuUse childCpu = reply.below(CHILD_STEP).isEmpty() ? CpuUse.ZERO : CpuUse.of(reply, CHILD_STEP);
            return new TurnReply(
                    passes,
                    reply.number("turn_ns"),
                    CpuUse.of(reply, "turn").add(childCpu.scale((double) passes / (passes + leadPasses))),
                    Objects.requireNonNullElse(reply.numberIfPresent("compiling_ns"), 0L),
                    Tally.from(reply, "tally"),
                    reply.number("odd_passes"),
                    reply.numberIfPresent("stall_ns"),
                    leadPasses,
                    TreeUsage.parse(reply));
        });
    }

    public double passNs() {
        return (double) ns / passes;
    }
}
