package readbench.core.host;

import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import readbench.core.libc.Libc;

/** @param procDirectory where procfs is mounted */
record LinuxProcessTable(Path procDirectory) implements ProcessTable {
    private static final int PR_SET_CHILD_SUBREAPER = 36;

    @Override
    public Set<Long> listPids() {
        return Stream.of(Objects.requireNonNull(procDirectory.toFile().list()))
                .filter(name -> Character.isDigit(name.charAt(0)))
                .map(Long::valueOf)
                .collect(Collectors.toSet());
    }

    @Override
    public Optional<ProcessSample> sampleProcess(long pid) {
        return readStat(pid).map(stat -> {
            OptionalLong readBytes = KernelFile.at(procDirectory, pid + "/io").number("rchar");
            OptionalLong residentKib =
                    KernelFile.at(procDirectory, pid + "/status").number("VmRSS");
            return stat.toSample(readBytes.isPresent() ? readBytes.getAsLong() : null, residentKib.orElse(0) * 1024);
        });
    }

    /** The marker is the soft RLIMIT_RSS in KiB. Linux does not enforce it, and it survives setsid and exec. */
    @Override
    public boolean belongsToTree(long pid, long groupId, long marker) {
        return readStat(pid)
                .filter(stat -> stat.getGroupId() == groupId || stat.hasRssLimit(marker * 1024))
                .isPresent();
    }

    @Override
    public void adoptOrphans() {
        Libc.call("prctl", PR_SET_CHILD_SUBREAPER, 1);
    }

    private Optional<ProcStat> readStat(long pid) {
        return ProcStat.parse(pid, KernelFile.at(procDirectory, pid + "/stat").text());
    }
}
