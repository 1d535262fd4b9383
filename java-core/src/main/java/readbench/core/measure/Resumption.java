package readbench.core.measure;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import readbench.core.Home;
import readbench.core.UsageException;
import readbench.core.plan.WorkloadPlan;
import readbench.core.settings.Options;
import readbench.core.settings.Request;
import readbench.core.settings.Settings;
import readbench.core.store.Journal;
import readbench.report.model.Host;
import readbench.report.model.Results;
import readbench.report.model.RuntimeInfo;
import readbench.report.model.Style;
import readbench.report.model.Workload;

/** Decides whether a recorded plan can carry on: new runs must be of the same thing as the old ones. */
final class Resumption {
    private static final Set<String> FREE_TO_CHANGE =
            Set.of(Options.OUT.name(), Options.RESUME.name(), Options.MAX_TIME.name());

    private Resumption() {}

    /** The recorded request. The first command may be typed again with it, and the time limit may be new. */
    static Request request(Request recorded, Settings typed) {
        typed.given().forEach((name, given) -> {
            Settings.Given before = recorded.settings().given().get(name);
            if (!FREE_TO_CHANGE.contains(name)
                    && (before == null || !before.texts().equals(given.texts()))) {
                throw new UsageException(
                        given.origin()
                                + " differs from the recorded plan, which --resume keeps; leave it out, or start again with a new --out");
            }
        });
        Map<String, Settings.Given> given =
                new LinkedHashMap<>(recorded.settings().given());
        typed.given().entrySet().stream()
                .filter(entry -> FREE_TO_CHANGE.contains(entry.getKey()))
                .forEach(entry -> given.put(entry.getKey(), entry.getValue()));
        return new Request(
                new Settings(given),
                recorded.experiments(),
                recorded.claims(),
                recorded.command(),
                recorded.seed(),
                recorded.folder());
    }

    static void checkSetUp(Results recorded, Host host, List<RuntimeInfo> runtimes, List<WorkloadPlan> workloads) {
        refuseUnless(recorded.version().equals(Home.version()), "Readbench's version");
        Function<Host, List<Object>> machine =
                each -> List.of(each.kernel(), each.cpu(), each.cores(), each.fileSystem());
        refuseUnless(machine.apply(recorded.host()).equals(machine.apply(host)), "the machine");
        for (int i = 0; i < runtimes.size(); i++) {
            RuntimeInfo before = recorded.runtimes().get(i);
            if (before.version() == null) {
                continue; // It was missing, so the plan has no case for it.
            }
            if (runtimes.get(i).version() == null) {
                throw new UsageException(
                        "cannot resume: the runtime " + before.name() + " does not start now; see compare doctor");
            }
            for (Style style : runtimes.get(i).styles()) {
                refuseUnless(
                        style.code() == null || before.styles().contains(style),
                        "the code " + style.name() + ", or what it loads,");
            }
            refuseUnless(runtimes.get(i).equals(before), "the runtime " + before.name());
        }
        refuseUnless(
                recorded.workloads().stream()
                        .map(Workload::name)
                        .toList()
                        .equals(workloads.stream().map(WorkloadPlan::name).toList()),
                "the number of files");
    }

    static void check(Journal.Header recorded, Journal.Header now) {
        refuseUnless(recorded.digests().equals(now.digests()), "a file");
    }

    private static void refuseUnless(boolean same, String what) {
        if (!same) {
            throw new UsageException(
                    "cannot resume: " + what + " has changed since the recorded runs; start again with a new --out");
        }
    }
}
