package readbench.core.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import readbench.core.launch.Exit;
import readbench.core.launch.LiveRunner;
import readbench.core.launch.Runner;
import readbench.core.launch.TreeProfile;
import readbench.core.protocol.CpuUse;
import readbench.core.protocol.Fields;
import readbench.core.protocol.RunnerException;
import readbench.core.protocol.Tally;
import readbench.core.protocol.Turn;
import readbench.core.runtime.Kind;
import readbench.core.runtime.RuntimeSpec;

/** Speaks the protocol with no process. It offers sync and await for read, and as Java it shares its process. */
record FakeRunner(FakeEnvironment machine, RuntimeSpec runtime) implements Runner {
    private static final long STARTUP_NS = 40_000_000;

    @Override
    public Exit run(Fields job, Duration timeout) throws IOException {
        assertThat(machine.live).as("runners alive during a first pass").isEmpty();
        if (job.text("task").equals("describe")) {
            return new Exit(description(), 0, STARTUP_NS, 0);
        }
        String name = name(job.text("style"), job.text("concurrency"));
        machine.firstPasses.add(name);
        long passNs = 3 * passNs(name, ownSpeed());
        machine.pass(STARTUP_NS + passNs);
        return new Exit(
                Fields.parse("""
                ready_epoch_ns=%d
                first_ns=%d
                first_user_ns=%2$d
                first_system_ns=0
                idle_rss_bytes=30000000
                peak_rss_bytes=40000000
                tally=%s
                verify_tally=%3$s
                verify_crc=%d
                verify_in_flight=1
                """.formatted(
                                STARTUP_NS,
                                passNs,
                                tally(job),
                                machine.answers.get(job.text("root")).crc())),
                0,
                STARTUP_NS + passNs,
                0);
    }

    @Override
    public TreeProfile profileTree(Fields job, Duration timeout) throws IOException {
        return new TreeProfile(run(job, timeout).result(), false, CpuUse.ZERO, 0);
    }

    @Override
    public LiveRunner open(Fields job) {
        LiveRunner process = new FakeProcess(job);
        machine.live.add(process);
        return process;
    }

    @Override
    public boolean hasCpuQuota() {
        return machine.quota;
    }

    @Override
    public String executableSha256() {
        return "0".repeat(64);
    }

    @Override
    public Map<String, String> facts() {
        return Map.of();
    }

    private Fields description() {
        String style =
                "style.%1$s.group=everyday\nstyle.%1$s.concurrency=%2$s\nstyle.%1$s.supports=read\nstyle.%1$s.api=read\nstyle.%1$s.io=none\nstyle.%1$s.source=read()\n";
        return Fields.parse("protocol=" + machine.protocol
                + "\nversion=1.0\nwarmup_min_ms=200\nstyles=sync,await\nshares_process=" + (runtime.kind() == Kind.JAVA)
                + "\n" + style.formatted("sync", "one") + style.formatted("await", "any"));
    }

    private String name(String style, Object concurrency) {
        return runtime.name() + " " + style + " " + concurrency;
    }

    private double ownSpeed() {
        return 1 + machine.noise * machine.random.nextGaussian();
    }

    private long passNs(String name, double ownSpeed) {
        return Math.round(1e6
                * machine.passMs.applyAsDouble(name)
                * ownSpeed
                * machine.slowness.applyAsDouble(machine.nanoTime() / 1e9));
    }

    private String tally(Fields job) {
        Tally right = machine.answers.get(job.text("root")).tally();
        return right.files() + ",0," + right.total() + "," + right.fingerprint();
    }

    /** Each case's first three turns are slower, as if it were warming up. */
    private final class FakeProcess implements LiveRunner {
        private final Fields job;
        private final Map<String, Double> speeds = new HashMap<>();
        private final Map<String, Integer> taken = new HashMap<>();
        private int turns;

        FakeProcess(Fields job) {
            this.job = job;
        }

        @Override
        public Fields take(Turn turn, Duration timeout, long ceilingBytes) throws IOException, RunnerException {
            String name = name(turn.style(), turn.concurrency());
            long passNs = passNs(
                    name,
                    speeds.computeIfAbsent(name, _ -> ownSpeed())
                            * Math.max(1, 5 - taken.merge(name, 1, Integer::sum)));
            long passes = Math.max(turn.leastPasses(), Math.ceilDiv(turn.leastNs(), passNs));
            Map<String, String> reply = Fields.parse(
                            "turn_passes=%d\nturn_ns=%d\nturn_user_ns=%2$d\nturn_system_ns=0\nodd_passes=0\ntally=%s"
                                    .formatted(passes, passes * passNs, tally(job)))
                    .values();
            machine.turns.add(turn);
            machine.hook.see(name, reply);
            turns++;
            machine.mostResidentBytes = Math.max(
                    machine.mostResidentBytes,
                    machine.live.stream().mapToLong(LiveRunner::residentBytes).sum());
            machine.pass(turn.leadNs() + passes * passNs);
            return new Fields(reply);
        }

        @Override
        public void disableSuspension() {
            throw new AssertionError("the built-in styles are always suspended between turns");
        }

        @Override
        public long residentBytes() {
            return turns == 0 ? 0 : machine.residentBytes.applyAsLong(turns);
        }

        @Override
        public void close() {
            machine.live.remove(this);
        }
    }
}
