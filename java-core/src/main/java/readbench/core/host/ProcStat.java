package readbench.core.host;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import readbench.core.protocol.CpuUse;
import readbench.core.protocol.TreeUsage;

/**
 * A parsed {@code /proc/PID/stat}, of this machine or of a container.
 *
 * @param fields those after the command name, which may itself contain spaces and parentheses
 */
public record ProcStat(long pid, List<String> fields) {
    /** USER_HZ is 100 on every supported architecture. */
    private static final long NS_PER_TICK = 10_000_000;

    private static final long PF_FORKNOEXEC = 0x40;

    // Field numbers as in proc_pid_stat(5).
    private static final int STATE = 3;
    private static final int PPID = 4;
    private static final int PGRP = 5;
    private static final int FLAGS = 9;
    private static final int MINFLT = 10;
    private static final int CMINFLT = 11;
    private static final int MAJFLT = 12;
    private static final int CMAJFLT = 13;
    private static final int UTIME = 14;
    private static final int STIME = 15;
    private static final int CUTIME = 16;
    private static final int CSTIME = 17;
    private static final int RSSLIM = 25;

    /** Returns empty if {@code text} is incomplete, as when the process was reaped during the read. */
    public static Optional<ProcStat> parse(long pid, String text) {
        List<String> fields =
                List.of(text.substring(text.lastIndexOf(')') + 1).strip().split(" "));
        return fields.size() > RSSLIM - STATE ? Optional.of(new ProcStat(pid, fields)) : Optional.empty();
    }

    /** @param readBytes {@code rchar} of {@code /proc/PID/io}; null if that file cannot be read */
    public ProcessSample toSample(@Nullable Long readBytes, long residentBytes) {
        long pageFaults = getNumber(MINFLT) + getNumber(MAJFLT) + getReapedPageFaults();
        return new ProcessSample(
                pid,
                getNumber(PPID),
                getText(STATE).matches("[ZX]"),
                (getNumber(FLAGS) & PF_FORKNOEXEC) != 0,
                getReapedPageFaults() > 0,
                getCpu(UTIME, STIME),
                getReapedCpu(),
                // Every process has faulted, so 0 means a kernel that does not count, such as gVisor.
                readBytes == null || pageFaults == 0 ? null : new TreeUsage(readBytes, pageFaults),
                residentBytes);
    }

    public CpuUse getReapedCpu() {
        return getCpu(CUTIME, CSTIME);
    }

    public long getReapedPageFaults() {
        return getNumber(CMINFLT) + getNumber(CMAJFLT);
    }

    long getGroupId() {
        return getNumber(PGRP);
    }

    boolean hasRssLimit(long limitBytes) {
        return getText(RSSLIM).equals(Long.toString(limitBytes));
    }

    private CpuUse getCpu(int userField, int systemField) {
        return new CpuUse(getNumber(userField) * NS_PER_TICK, getNumber(systemField) * NS_PER_TICK, null);
    }

    private long getNumber(int field) {
        return Long.parseLong(getText(field));
    }

    private String getText(int field) {
        return fields.get(field - STATE);
    }
}
