package readbench.core.protocol;

import org.jspecify.annotations.Nullable;

/**
 * The I/O counters of a runner and all its descendants over one whole turn, untimed lead included. The launcher
 * measures them from outside the runner.
 *
 * @param readBytes returned by read system calls on any descriptor; excludes memory mappings and io_uring
 * @param pageFaults minor and major
 */
public record TreeUsage(long readBytes, long pageFaults) {
    public static final String READ_BYTES_KEY = "tree_read_bytes";
    public static final String PAGE_FAULTS_KEY = "tree_page_faults";

    /** Returns null if the launcher could not read both counters. */
    public static @Nullable TreeUsage parse(Fields reply) {
        return reply.find(READ_BYTES_KEY).isEmpty()
                ? null
                : new TreeUsage(reply.number(READ_BYTES_KEY), reply.number(PAGE_FAULTS_KEY));
    }
}
