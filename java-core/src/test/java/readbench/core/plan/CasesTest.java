package readbench.core.plan;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import readbench.core.host.Machine;
import readbench.core.protocol.Description;
import readbench.core.protocol.StyleSupport;
import readbench.core.settings.Typed;
import readbench.report.model.Case;
import readbench.report.model.Concurrency;
import readbench.report.model.Host;
import readbench.report.model.Place;
import readbench.report.model.Status;
import readbench.report.model.Style;
import readbench.report.text.Figures;

class CasesTest {
    private static final long GIB = 1L << 30;

    private static StyleSupport offer(
            String name, StyleSupport.Concurrencies limits, boolean tuned, String... supports) {
        return new StyleSupport(
                new Style(name, tuned, "", "", "", null, null), limits, Set.of(supports), Set.of(), true, null);
    }

    private static List<Case> plan(long memory, long disk, String... options) throws IOException {
        List<WorkloadPlan> workloads = Workloads.of(
                Typed.request(Stream.concat(Stream.of("runtime=java,go"), Stream.of(options))
                        .toArray(String[]::new)),
                List.of());
        Description java = new Description(
                "25",
                null,
                null,
                null,
                Map.of(),
                0,
                false,
                2 * GIB,
                List.of(),
                List.of(
                        offer("sync", StyleSupport.Concurrencies.ONE, false, "read", "text", "keep", "copy"),
                        offer("threads", StyleSupport.Concurrencies.LIMITED, false, "read"),
                        offer("promise", StyleSupport.Concurrencies.ANY, false, "read"),
                        offer("tuned", StyleSupport.Concurrencies.AUTO, true, "read")));
        return Cases.of(
                workloads,
                Map.of(
                        "java",
                        new Availability.Ready(Place.LOCAL, java),
                        "go",
                        new Availability.Missing(Place.LOCAL, "install it")),
                Map.of(Place.LOCAL, Capacity.of(workloads, 4, memory, Optional.empty(), disk)));
    }

    private static List<String> rows(List<Case> cases) {
        return cases.stream()
                .map(row -> row.style() + " " + row.concurrency() + " "
                        + row.status().word())
                .toList();
    }

    @Test
    void eachStyleRunsAtTheConcurrenciesThatApply() throws IOException {
        assertThat(rows(plan(GIB, GIB)))
                .containsExactly(
                        "sync 1 ok",
                        "threads 1 ok",
                        "threads 16 ok",
                        "promise 1 ok",
                        "promise 16 ok",
                        "promise all ok",
                        "tuned auto ok",
                        "any auto skipped");
    }

    @Test
    void aStyleThatCannotDoTheWorkIsARowOnlyWhenAskedFor() throws IOException {
        assertThat(rows(plan(GIB, GIB, "op=text"))).containsExactly("sync 1 ok", "any auto skipped");
        assertThat(plan(GIB, GIB, "op=text", "style=tuned").getFirst().reason())
                .isEqualTo("this style does not do text");
    }

    @Test
    void whatCannotFitInMemoryIsSkippedWithTheNumbers() throws IOException {
        List<Case> cases = plan(4 * GIB, 100 * GIB, "files=20", "size=1GiB", "same-file=true", "concurrency=2,all");
        assertThat(rows(cases)).contains("sync 1 ok", "promise 2 ok", "promise all skipped", "tuned auto ok");
        assertThat(cases.get(3).reason()).contains(Figures.bytes(20.0 * GIB), Figures.bytes(3.4 * GIB));
    }

    @Test
    void aSetLargerThanThePageCacheIsNotCalledWarm() throws IOException {
        List<Case> cases = plan(GIB, 100 * GIB, "files=2000", "size=1MiB", "cache=warm,cold", "style=sync");
        assertThat(rows(cases)).containsExactly("sync 1 skipped", "any auto skipped", "sync 1 ok", "any auto skipped");
        assertThat(cases.getFirst().reason()).startsWith("cannot be warm");
    }

    @Test
    void copiesCountAgainstTheDisk() throws IOException {
        List<Case> cases = plan(100 * GIB, 2 * GIB, "files=1", "size=1GiB", "op=read,copy", "style=sync");
        assertThat(cases.get(0).status()).isEqualTo(Status.OK);
        assertThat(cases.get(2).reason()).contains("of disk", "--data-dir");
    }

    @Test
    void containersNeedTheEnginesDiskForFilesAndCopiesAndThisOneForFiles() throws IOException {
        List<WorkloadPlan> copy = Workloads.of(Typed.request("files=1", "size=1GiB", "op=copy"), List.of());
        Host host = new Host(null, "", "", "", "", 4, 8 * GIB, "ext4", List.of());
        BiFunction<Long, Long, Collection<String>> diskShortfalls =
                (engine, local) -> Capacity.inContainers(copy, new Machine(host, GIB, GIB, engine), local)
                        .diskShortfalls()
                        .values();

        assertThat(diskShortfalls.apply(4 * GIB, 2 * GIB)).isEmpty();
        assertThat(diskShortfalls.apply(2 * GIB, 100 * GIB))
                .singleElement()
                .asString()
                .contains("give Docker more");
        assertThat(diskShortfalls.apply(100 * GIB, GIB / 2))
                .singleElement()
                .asString()
                .contains("on this machine");
    }

    @Test
    void aFileTooLargeForAnApiFailsOnlyThoseRows() throws IOException {
        assertThat(rows(plan(100 * GIB, 100 * GIB, "files=1", "size=3GiB", "style=sync,tuned")))
                .startsWith("sync 1 failed", "tuned auto ok");
    }

    @Property(seed = "1", tries = 200)
    void sweepsExpandToDistinctCasesWithinTheFileCount(
            @ForAll @Size(min = 1, max = 4) Set<@IntRange(min = 1, max = 99) Integer> counts,
            @ForAll @Size(min = 1, max = 3) Set<@IntRange(max = 9999) Integer> sizes,
            @ForAll @Size(min = 1, max = 5) List<@IntRange(min = 1, max = 200) Integer> limits)
            throws IOException {
        List<Case> cases = plan(
                GIB,
                GIB,
                Stream.of(
                                counts.stream().map(n -> "files=" + n),
                                sizes.stream().map(n -> "size=" + n),
                                limits.stream().map(n -> "concurrency=" + n))
                        .flatMap(Function.identity())
                        .toArray(String[]::new));
        assertThat(cases).doesNotHaveDuplicates();
        assertThat(cases.stream().map(Case::workload).distinct()).hasSize(counts.size() * sizes.size());
        for (int count : counts) {
            Stream<Concurrency> planned = cases.stream()
                    .filter(row ->
                            row.style().equals("promise") && row.workload().startsWith("read-" + count + "x"))
                    .map(Case::concurrency);
            assertThat(planned)
                    .hasSameElementsAs(limits.stream()
                            .map(limit -> limit > count ? Concurrency.ALL : new Concurrency(limit))
                            .toList());
        }
    }
}
