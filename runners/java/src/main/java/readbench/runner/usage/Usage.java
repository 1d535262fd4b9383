package readbench.runner.usage;

import java.io.IOException;
import java.util.OptionalLong;

/** What this process has used. Asking must cost little, since the answer includes the asking. */
public interface Usage {
    /** Loads its implementation at the first call, which belongs after the ready time. */
    static Usage ofThisProcess() {
        return "Linux".equals(System.getProperty("os.name")) ? LinuxUsage.INSTANCE : MacUsage.INSTANCE;
    }

    /** Called between the ready time and the first pass. Returns 0 where reading it would warm up the JVM. */
    long residentBytes() throws IOException;

    long peakResidentBytes() throws IOException;

    Cpu cpu() throws IOException;

    OptionalLong threads() throws IOException;
}
