package readbench.report.format;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import readbench.report.analysis.Advice;
import readbench.report.analysis.Analysis;
import readbench.report.analysis.Findings;
import readbench.report.analysis.JudgedClaim;
import readbench.report.analysis.Lead;
import readbench.report.analysis.Note;
import readbench.report.analysis.Row;
import readbench.report.analysis.Standing;
import readbench.report.model.Results;
import readbench.report.words.AdviceText;
import readbench.report.words.ClaimText;
import readbench.report.words.LeadText;
import readbench.report.words.NoteText;
import readbench.report.words.Sentence;
import readbench.report.words.SweepText;
import readbench.report.words.Words;
import readbench.report.words.WorkloadSentence;

/** What the terminal and Markdown summaries both say about one result. */
record Sections(Document out, Analysis analysis) {
    private static final int MOST_NAMED = 12;

    void write() {
        analysis.workloads().forEach(this::workload);
        analysis.series()
                .forEach(series -> out.list(
                        "Sweep: " + SweepText.title(series),
                        List.of(new Sentence(SweepText.leaders(series, series.leaders())))));
        claims();
        out.list("About this result", notes(analysis.notes().stream()));
    }

    private void workload(Findings findings) {
        Results results = analysis.results();
        String suite = findings.workload().suite();
        String name = findings.workload().name();
        out.heading(suite == null || name.startsWith(suite) ? name : suite + ": " + name);
        out.paragraph(WorkloadSentence.of(findings.workload()) + " " + WorkloadSentence.runs(findings));
        Optional.ofNullable(findings.lead())
                .filter(Lead::ownCode)
                .ifPresent(lead -> out.answer(LeadText.of(lead, results)));
        for (Advice advice : findings.advice()) {
            for (AdviceText text : AdviceText.of(advice, findings.workload(), results)) {
                out.list(
                        advice.runtime().name() + " " + text.title() + ": " + text.choice()
                                + (text.api().isEmpty() ? "" : " · " + text.api()),
                        text.details());
            }
        }
        Optional.ofNullable(findings.lead())
                .filter(lead -> !lead.ownCode())
                .ifPresent(lead -> out.answer(LeadText.of(lead, results).after("Across runtimes. ")));
        out.list(
                "Concurrency limits",
                findings.sweeps().stream()
                        .map(sweep -> SweepText.of(sweep, results).after(sweep.runtime() + " " + sweep.style() + ": "))
                        .toList());
        out.list(
                "Variants",
                findings.variants().stream()
                        .map(sweep -> SweepText.of(sweep, results))
                        .toList());
        out.list("Notes", notes(findings.notes().stream().filter(Note::important)));
        String reference = Objects.requireNonNullElse(results.rules().baseline(), "best");
        findings.headline().ifPresent(ranking -> new RankingTable(findings, ranking).writeTo(out, reference));
        if (findings.headline().stream()
                .flatMap(ranking -> ranking.entries().stream())
                .anyMatch(entry -> entry.standing() == Standing.UNDECIDED)) {
            out.paragraph(Words.UNDECIDED);
        }
        out.list("Not ranked", unranked(findings));
    }

    private static List<Sentence> notes(Stream<Note> notes) {
        return notes.map(NoteText::of).map(Sentence::new).toList();
    }

    /** Rows with the same cause share a line. */
    private static List<Sentence> unranked(Findings findings) {
        Map<String, List<String>> byCause = findings.unranked().stream()
                .collect(groupingBy(
                        row -> row.state() + ": " + row.cause(), LinkedHashMap::new, mapping(Row::label, toList())));
        return byCause.entrySet().stream()
                .map(cause -> new Sentence(names(cause.getValue()) + " " + cause.getKey()))
                .toList();
    }

    private static String names(List<String> labels) {
        return labels.size() > MOST_NAMED
                ? labels.getFirst() + " and " + (labels.size() - 1) + " more"
                : String.join(", ", labels);
    }

    private void claims() {
        if (analysis.claims().isEmpty()) {
            return;
        }
        Map<String, List<List<String>>> tables = new LinkedHashMap<>();
        for (JudgedClaim judged : analysis.claims()) {
            tables.computeIfAbsent(
                            judged.claim().suite(),
                            suite -> new ArrayList<>(List.of(List.of(suite, "published", "measured", "verdict"))))
                    .add(List.of(
                            judged.claim().text(),
                            ClaimText.published(judged.claim()),
                            ClaimText.measured(judged),
                            ClaimText.verdict(judged)));
        }
        out.heading("Published claims");
        tables.values().forEach(rows -> out.table("lrll", 4, rows));
    }
}
