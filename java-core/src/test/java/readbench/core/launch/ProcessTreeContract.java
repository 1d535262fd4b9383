package readbench.core.launch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import readbench.core.protocol.Fields;
import readbench.core.protocol.Turn;
import readbench.core.protocol.TurnReply;

/** What every launcher on Linux must do for a runner's descendants. The runners are shell scripts. */
public abstract class ProcessTreeContract {
    private static final Duration TIMEOUT = Duration.ofMinutes(1);
    private static final long MIB = 1 << 20;

    /** Evaluates the job's first value, with the job as $1 and the result as $2. */
    private static final String RUNNER_SCRIPT = "read -r job <$1; eval \"${job#script=}\"";

    /** Evaluates the rest of each command, and replies that it used no CPU time itself. */
    private static final Fields TURNS_JOB = createJob("""
            { read -r _; read -r pipe; } <$1; while read -r _ _ _ _ script; do eval "$script"; \
            for line in turn_passes=1 turn_ns=1 turn_user_ns=0 turn_system_ns=0 odd_passes=0 tally=0,0,0,0 ''; \
            do echo $line; done >$2; done <${pipe#*=}""");

    /** Uses 200 ms of CPU time, however loaded the machine is. */
    private static final String BURN_CPU =
            "while read -r _ _ _ _ _ _ _ _ _ _ _ _ _ u s _ </proc/self/stat" + " && [ $((u + s)) -lt 20 ]; do :; done";

    private static final long MIN_BURNED_NS = 180_000_000;
    private static final String HOLD_MEMORY = "node -e 'b = Buffer.alloc(150 << 20, 1); setTimeout(() => b, %d)'";

    /** Starts a process in a new session, with an empty environment, whose parent exits. Replies with its pid. */
    private static final String START_DAEMON = "node -e 'c = child_process.spawn(process.execPath,"
            + " [\"-e\", \"setTimeout(() => {}, 6e4)\"], {detached: true, stdio: \"ignore\", env: {}}); c.unref();"
            + " console.log(\"daemon=\" + c.pid)' >$2";

    protected abstract Runner startRunner(List<String> command) throws Exception;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "(%s)",
                "{ (%s; echo; exec sleep 60) & } | read -r _",
                "( (%s) & ) | read -r _",
            })
    void countsTheCpuTimeOfReapedLiveAndOrphanedChildren(String template) throws Exception {
        String script = template.formatted(BURN_CPU);
        Runner runner = startScriptRunner();

        TreeProfile profile = runner.profileTree(createJob(script + "; echo a=b >$2"), TIMEOUT);
        assertThat(profile.hasChildProcesses()).isTrue();
        assertThat(profile.cpu().totalNs()).isBetween(MIN_BURNED_NS, 2 * MIN_BURNED_NS);

        try (LiveRunner live = runner.open(TURNS_JOB)) {
            for (int turn = 0; turn < 2; turn++) {
                assertThat(executeTurn(live, script).cpu().totalNs()).isBetween(MIN_BURNED_NS, 2 * MIN_BURNED_NS);
            }
            assertThat(executeTurn(live, ":").cpu().totalNs()).isLessThan(MIN_BURNED_NS / 3);
            assertThat(executeTurn(live, script + "; echo lead_passes=3 >$2")
                            .cpu()
                            .totalNs())
                    .isBetween(MIN_BURNED_NS / 4, MIN_BURNED_NS / 2);
        }
    }

    @Test
    void doesNotCountARunnerBehindAWrapperScriptTwice() throws Exception {
        Runner runner = startRunner(List.of("sh", "-c", "sh -c \"$0\" sh \"$@\"; exit", RUNNER_SCRIPT));
        try (LiveRunner live = runner.open(TURNS_JOB)) {
            assertThat(executeTurn(live, BURN_CPU).cpu().totalNs()).isLessThan(MIN_BURNED_NS / 3);
        }
    }

    @Test
    void findsNoChildOfASingleProcess() throws Exception {
        assertThat(startScriptRunner()
                        .profileTree(createJob(BURN_CPU + "; echo a=b >$2"), TIMEOUT)
                        .hasChildProcesses())
                .isFalse();
    }

    @Test
    void countsTheBytesAndPageFaultsOfEachTurn() throws Exception {
        try (LiveRunner live = startScriptRunner().open(TURNS_JOB)) {
            String readFiveMib = "node -e 'fs.readSync(fs.openSync(\"/dev/zero\"), Buffer.alloc(5 << 20))'";
            assertThat(executeTurn(live, readFiveMib).treeUsage()).satisfies(usage -> {
                assertThat(usage.readBytes()).isBetween(5 * MIB, 6 * MIB);
                assertThat(usage.pageFaults()).isGreaterThan(500);
            });
            assertThat(executeTurn(live, ":").treeUsage()).satisfies(usage -> {
                assertThat(usage.readBytes()).isLessThan(1000);
                assertThat(usage.pageFaults()).isLessThan(100);
            });
        }
    }

    @Test
    void countsAndLimitsTheMemoryOfChildren() throws Exception {
        Runner runner = startScriptRunner();
        assertThat(runner.profileTree(createJob(HOLD_MEMORY.formatted(300) + "; echo a=b >$2"), TIMEOUT)
                        .peakResidentBytes())
                .isBetween(150 * MIB, 300 * MIB);
        try (LiveRunner live = runner.open(TURNS_JOB)) {
            assertThatThrownBy(() -> live.take(createTurn(HOLD_MEMORY.formatted(30_000) + "; :"), TIMEOUT, 100 * MIB))
                    .hasMessageContaining("100 MiB");
        }
    }

    @Test
    void suspendsResumesAndKillsADaemon() throws Exception {
        Runner runner = startScriptRunner();
        try (LiveRunner observer = runner.open(TURNS_JOB)) {
            String pid;
            try (LiveRunner owner = runner.open(TURNS_JOB)) {
                pid = owner.take(createTurn(START_DAEMON), TIMEOUT, Long.MAX_VALUE)
                        .text("daemon");
                assertThat(awaitState(observer, pid, "T")).isEqualTo("T");
                assertThat(awaitState(owner, pid, "S")).isEqualTo("S");
                assertThat(owner.residentBytes()).isGreaterThan(observer.residentBytes() + 10 * MIB);

                owner.disableSuspension();
                executeTurn(owner, ":");
                assertThat(awaitState(observer, pid, "S")).isEqualTo("S");
            }
            assertThat(awaitState(observer, pid, "Z")).isEqualTo("Z");
        }
    }

    @Test
    void killsTheDaemonOfAFirstPass() throws Exception {
        Runner runner = startScriptRunner();
        String pid = runner.run(createJob(START_DAEMON), TIMEOUT).result().text("daemon");
        try (LiveRunner observer = runner.open(TURNS_JOB)) {
            assertThat(awaitState(observer, pid, "Z")).isEqualTo("Z");
        }
    }

    /** Returns the state of process {@code pid} once it is {@code expected}, or after 10 s. A missing process is Z. */
    private static String awaitState(LiveRunner observer, String pid, String expected) throws Exception {
        String script = """
                n=0; while read -r _ _ state _ </proc/%s/stat || state=Z; [ $state != %s ] \
                && [ $((n += 1)) -lt 100 ]; do sleep 0.1; done; echo state=$state >$2""".formatted(pid, expected);
        return observer.take(createTurn(script), TIMEOUT, Long.MAX_VALUE).text("state");
    }

    private Runner startScriptRunner() throws Exception {
        return startRunner(List.of("sh", "-c", RUNNER_SCRIPT, "sh"));
    }

    private static TurnReply executeTurn(LiveRunner live, String script) throws Exception {
        return TurnReply.of(live.take(createTurn(script), TIMEOUT, Long.MAX_VALUE));
    }

    private static Turn createTurn(String script) {
        return new Turn(0, 0, 0, 0, script, null);
    }

    private static Fields createJob(String script) {
        return new Fields(Map.of("script", script));
    }
}
