package readbench.core.host;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import readbench.core.libc.Libc;
import readbench.core.protocol.CpuUse;

/** Reads processes through libproc. */
record MacProcessTable() implements ProcessTable {
    // struct proc_bsdshortinfo, in sys/proc_info.h.
    private static final int PROC_PIDT_SHORTBSDINFO = 13;
    private static final int SHORT_INFO_BYTES = 64;
    private static final int PBSI_PPID = 4;
    private static final int PBSI_STATUS = 12;
    private static final int PBSI_FLAGS = 32;
    private static final int INCLUDE_ZOMBIES = 1;
    private static final int SZOMB = 5;
    private static final int PROC_FLAG_EXEC = 0x4000;

    // struct rusage_info_v1, in sys/resource.h. Each system time follows its user time.
    private static final int RUSAGE_INFO_V1 = 1;
    private static final int RUSAGE_INFO_V1_BYTES = 144;
    private static final int RI_USER_TIME = 16;
    private static final int RI_PHYS_FOOTPRINT = 72;
    private static final int RI_CHILD_USER_TIME = 96;

    private static final int CTL_KERN = 1;
    private static final int KERN_PROCARGS2 = 49;
    private static final int ARG_MAX = 1 << 20;

    @Override
    public Set<Long> listPids() {
        try (Arena arena = Arena.ofConfined()) {
            // Without a buffer it returns the current count. More processes may start before the second call.
            MemorySegment pids = arena.allocate(JAVA_INT, 2L * Libc.call("proc_listallpids", 0, 0));
            return IntStream.range(0, Libc.call("proc_listallpids", pids.address(), pids.byteSize()))
                    .mapToObj(index -> (long) pids.getAtIndex(JAVA_INT, index))
                    .collect(Collectors.toSet());
        }
    }

    /** Memory is the physical footprint, which includes compressed pages. */
    @Override
    public Optional<ProcessSample> sampleProcess(long pid) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment info = arena.allocate(SHORT_INFO_BYTES, Long.BYTES);
            MemorySegment usage = arena.allocate(RUSAGE_INFO_V1_BYTES, Long.BYTES);
            int infoBytes = Libc.call(
                    "proc_pidinfo", pid, PROC_PIDT_SHORTBSDINFO, INCLUDE_ZOMBIES, info.address(), info.byteSize());
            if (infoBytes <= 0 || Libc.call("proc_pid_rusage", pid, RUSAGE_INFO_V1, usage.address()) < 0) {
                return Optional.empty();
            }
            boolean zombie = info.get(JAVA_INT, PBSI_STATUS) == SZOMB;
            CpuUse reapedCpu = readCpu(usage, RI_CHILD_USER_TIME, arena);
            return Optional.of(new ProcessSample(
                    pid,
                    info.get(JAVA_INT, PBSI_PPID),
                    zombie,
                    (info.get(JAVA_INT, PBSI_FLAGS) & PROC_FLAG_EXEC) == 0,
                    reapedCpu.totalNs() > 0,
                    readCpu(usage, RI_USER_TIME, arena),
                    reapedCpu,
                    null,
                    zombie ? 0 : usage.get(JAVA_LONG, RI_PHYS_FOOTPRINT)));
        }
    }

    /** The marker is an environment variable, since macOS does not show another process's resource limits. */
    @Override
    public boolean belongsToTree(long pid, long groupId, long marker) {
        if (Libc.call("getpgid", pid) == groupId) {
            return true;
        }
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment name = arena.allocateFrom(JAVA_INT, CTL_KERN, KERN_PROCARGS2, (int) pid);
            MemorySegment strings = arena.allocate(ARG_MAX);
            MemorySegment length = arena.allocateFrom(JAVA_LONG, ARG_MAX);
            return Libc.call("sysctl", name.address(), 3, strings.address(), length.address(), 0, 0) == 0
                    && new String(
                                    strings.asSlice(0, length.get(JAVA_LONG, 0)).toArray(JAVA_BYTE),
                                    StandardCharsets.ISO_8859_1)
                            .contains("READBENCH_PROCESS_TREE=" + marker);
        }
    }

    /** macOS has no subreapers: launchd adopts every orphan. */
    @Override
    public void adoptOrphans() {}

    /** The times are in Mach ticks, which are not nanoseconds on Apple silicon. */
    private static CpuUse readCpu(MemorySegment usage, int userTimeOffset, Arena arena) {
        MemorySegment timebase = arena.allocate(JAVA_INT, 2);
        Libc.call("mach_timebase_info", timebase.address());
        long numerator = timebase.getAtIndex(JAVA_INT, 0);
        long denominator = timebase.getAtIndex(JAVA_INT, 1);
        return new CpuUse(
                usage.get(JAVA_LONG, userTimeOffset) * numerator / denominator,
                usage.get(JAVA_LONG, userTimeOffset + Long.BYTES) * numerator / denominator,
                null);
    }
}
