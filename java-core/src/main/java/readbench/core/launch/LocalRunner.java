package readbench.core.launch;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import readbench.core.host.Platform;
import readbench.core.protocol.Fields;
import readbench.core.protocol.RunnerException;
import readbench.core.runtime.RuntimeSpec;

/** One runtime's processes on this machine. Each has a folder of its own, for its job, its result and its log. */
record LocalRunner(
        LocalProcesses processes, RuntimeSpec runtime, List<String> command, String executableSha256, long ceilingBytes)
        implements Runner {
    @Override
    public Exit run(Fields job, Duration timeout) throws IOException, RunnerException {
        try (LocalProcesses.Slot slot = processes.slot()) {
            Supervisor process = prepare(slot, job.format(), runtime.env());
            process.launch();
            process.awaitSuccess(slot.file("result"), timeout, ceilingBytes);
            return new Exit(
                    readResult(slot, process),
                    process.launchedEpochNs(),
                    process.processNs(),
                    Files.size(slot.file("log")));
        }
    }

    @Override
    public TreeProfile profileTree(Fields job, Duration timeout) throws IOException, RunnerException {
        try (LocalProcesses.Slot slot = processes.slot()) {
            // Stops the Java runner from starting ps on macOS.
            Map<String, String> env = new HashMap<>(runtime.env());
            env.put("READBENCH_TREE_PROFILE", "true");
            Supervisor process = prepare(slot, job.format(), env);
            AtomicBoolean hasChildProcesses = new AtomicBoolean();
            AtomicLong peakBytes = new AtomicLong();
            process.launch();
            process.sampleUntilSuccess(slot.file("result"), timeout, ceilingBytes, snapshot -> {
                hasChildProcesses.compareAndSet(false, snapshot.hasChildProcesses());
                peakBytes.accumulateAndGet(snapshot.sumResidentBytes(), Math::max);
            });
            TreeSnapshot survivors = process.getTree().takeSnapshot();
            return new TreeProfile(
                    readResult(slot, process),
                    hasChildProcesses.get() || !survivors.processes().isEmpty(),
                    process.getExitCpu().add(survivors.sumChildCpu()),
                    peakBytes.get());
        }
    }

    @Override
    public LiveRunner open(Fields job) throws IOException {
        LocalProcesses.Slot slot = processes.slot();
        String text = job.format()
                + new Fields(Map.of("commands", slot.file("commands").toString())).format();
        return new LocalLiveRunner(
                prepare(slot, text, runtime.env()), slot.file("commands"), slot.file("result"), slot);
    }

    @Override
    public boolean hasCpuQuota() {
        return Platform.current().hasCpuQuota();
    }

    @Override
    public Map<String, String> facts() {
        return Map.of();
    }

    private static Fields readResult(LocalProcesses.Slot slot, Supervisor process) throws IOException, RunnerException {
        if (Files.size(slot.file("result")) == 0) {
            throw process.exited(); // A runner opens its result file before it runs any of the user's code.
        }
        return Fields.parse(new String(Files.readAllBytes(slot.file("result")), StandardCharsets.UTF_8));
    }

    private Supervisor prepare(LocalProcesses.Slot slot, String job, Map<String, String> env) throws IOException {
        List<String> whole = new ArrayList<>(command);
        whole.add(Files.writeString(slot.file("job"), job).toString());
        whole.add(slot.file("result").toString());
        return slot.supervise(whole, env, runtime.openFiles());
    }
}
