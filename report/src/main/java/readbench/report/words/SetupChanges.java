package readbench.report.words;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import readbench.report.analysis.Row;
import readbench.report.model.Claim;
import readbench.report.model.Operation;
import readbench.report.model.Results;
import readbench.report.model.RuntimeInfo;
import readbench.report.model.Style;
import readbench.report.model.Workload;
import readbench.report.store.BadResultsException;
import readbench.report.text.Figures;

/** What differs between the set-ups of two results. */
final class SetupChanges {
    private static final int HASH_SHOWN = 12;

    private SetupChanges() {}

    static List<String> of(Results old, Results now) {
        List<String> changes = new ArrayList<>(between(facts(old), facts(now)));
        changes.addAll(listCaseChanges(old, now));
        List<String> lines = new ArrayList<>();
        lines.add(changes.isEmpty() ? "The two set-ups are the same." : "The set-ups differ:");
        changes.forEach(change -> lines.add("  " + change));
        return lines;
    }

    /** A control must be in both results, as the same program with the same settings. */
    static void requireUnchanged(String control, Results old, Results now) {
        List<String> changes = between(identity(find(control, old, "old")), identity(find(control, now, "new")));
        if (!changes.isEmpty()) {
            throw new BadResultsException("The control " + control + " changed (" + String.join("; ", changes)
                    + "): name a runtime that is the same in both results.");
        }
    }

    /** Lists the styles whose code differs, and counts the cases that only one result has. */
    private static List<String> listCaseChanges(Results old, Results now) {
        Map<Claim.Side, Row> oldRows = indexRows(old);
        Map<Claim.Side, Row> newRows = indexRows(now);
        Map<String, Operation> operations = now.workloads().stream()
                .collect(toMap(Workload::name, workload -> workload.work().op()));
        Set<String> changes = new LinkedHashSet<>();
        newRows.forEach((key, row) -> {
            Style oldStyle =
                    Optional.ofNullable(oldRows.get(key)).flatMap(Row::style).orElse(null);
            Style newStyle = row.style().orElse(null);
            if (oldStyle != null && newStyle != null) {
                Operation op = Objects.requireNonNull(operations.get(key.workload()));
                if (!oldStyle.identity(op).equals(newStyle.identity(op))) {
                    changes.add(key.runtime() + " " + key.style() + ": its code changed");
                } else if (!Objects.equals(oldStyle.code(), newStyle.code())) {
                    changes.add(key.runtime() + " " + key.style() + ": its libraries changed");
                }
            }
        });
        long sharedCount =
                newRows.keySet().stream().filter(oldRows::containsKey).count();
        if (!oldRows.keySet().equals(newRows.keySet())) {
            changes.add("cases: " + (oldRows.size() - sharedCount) + " removed, " + (newRows.size() - sharedCount)
                    + " added");
        }
        return List.copyOf(changes);
    }

    private static Map<Claim.Side, Row> indexRows(Results results) {
        Map<Claim.Side, Row> rows = new LinkedHashMap<>();
        Row.byWorkload(results).values().stream().flatMap(List::stream).forEach(row -> rows.put(row.key(), row));
        return rows;
    }

    private static RuntimeInfo find(String control, Results results, String which) {
        return results.runtimes().stream()
                .filter(runtime -> runtime.name().equals(control))
                .findFirst()
                .orElseThrow(() -> new BadResultsException("The control " + control + " is not in the " + which
                        + " result: name one of "
                        + results.runtimes().stream().map(RuntimeInfo::name).collect(joining(", "))
                        + "."));
    }

    private static List<String> between(Map<String, String> old, Map<String, String> now) {
        return Stream.concat(old.keySet().stream(), now.keySet().stream())
                .distinct()
                .filter(fact -> !Objects.equals(old.get(fact), now.get(fact)))
                .map(fact -> fact + ": " + old.getOrDefault(fact, "none") + " → " + now.getOrDefault(fact, "none"))
                .toList();
    }

    private static Map<String, String> facts(Results results) {
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put("Readbench", results.version());
        facts.put("method", Integer.toString(results.methodVersion()));
        facts.put("measuring", results.complete() ? "complete" : "partial");
        facts.put("host", Setup.host(results.host()));
        for (RuntimeInfo runtime : results.runtimes()) {
            identity(runtime).forEach((fact, value) -> facts.put(runtime.name() + " " + fact, value));
            new TreeMap<>(runtime.facts()).forEach((fact, value) -> facts.put(runtime.name() + " " + fact, value));
            if (runtime.openFiles() != null) {
                facts.put(runtime.name() + " open-file limit", Figures.count(runtime.openFiles()));
            }
        }
        for (Workload workload : results.workloads()) {
            facts.put(workload.name(), WorkloadSentence.of(workload) + " " + Figures.count(workload.bytes(), "byte"));
        }
        return facts;
    }

    private static Map<String, String> identity(RuntimeInfo runtime) {
        Map<String, String> facts = new LinkedHashMap<>(Map.of("runtime", Setup.runtime(runtime)));
        String hash = runtime.executableSha256();
        if (hash != null) {
            facts.put("executable", hash.substring(0, Math.min(HASH_SHOWN, hash.length())));
        }
        return facts;
    }
}
