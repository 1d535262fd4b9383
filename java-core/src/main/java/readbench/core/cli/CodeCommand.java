package readbench.core.cli;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import readbench.core.Home;
import readbench.core.UsageException;
import readbench.core.plan.Availability;
import readbench.core.plan.Cases;
import readbench.core.protocol.Description;
import readbench.core.protocol.StyleSupport;
import readbench.core.runtime.RuntimeSpec;
import readbench.core.settings.Options;
import readbench.core.settings.Request;
import readbench.core.settings.Settings;
import readbench.core.settings.Spelling;
import readbench.core.settings.ValueLists;
import readbench.report.model.Concurrency;
import readbench.report.model.Operation;

/** {@code compare code}. */
@Command(name = "code", description = "Print an everyday style as a file to paste into a program.")
final class CodeCommand implements Callable<Integer> {
    private static final Concurrency USUAL_LIMIT = new Concurrency(16);

    @Mixin
    private Subcommand command = new Subcommand();

    @Parameters(
            paramLabel = "RUNTIME/STYLE[/LIMIT]",
            description = "Such as node/await/16; see compare list. The limit is 16 by default.")
    private String which = "";

    @Spec
    void addOptions(CommandSpec spec) {
        Subcommand.share(spec, Options.OP, Options.CONFIG);
    }

    @Override
    public Integer call() throws IOException {
        List<String> parts = List.of(Spelling.normal(which).split("/", -1));
        List<Operation> operations = command.settings().all(Options.OP);
        if (parts.size() < 2 || parts.size() > 3 || operations.size() > 1) {
            throw new UsageException("name one case and one operation, as in: compare code node/await/16 --op text");
        }
        StyleSupport offer = choose(
                "style",
                parts.get(1),
                describe(parts.getFirst()).offers(),
                each -> each.style().name());
        Operation op = operations.getFirst();
        String file = offer.style()
                .file(op, parts.size() == 2 ? USUAL_LIMIT : limit(parts.get(2), offer))
                .orElseThrow(() -> new UsageException(
                        offer.style().files() == null
                                ? parts.get(1) + " has no file to paste: only everyday styles that read files have one"
                                : parts.get(1) + " has no file for --op " + op.word() + "; choose from "
                                        + String.join(
                                                ", ",
                                                offer.style()
                                                        .files()
                                                        .byOperation()
                                                        .keySet())));
        command.console().result(file.stripTrailing());
        return 0;
    }

    private Description describe(String name) throws IOException {
        RuntimeSpec runtime = choose(
                "runtime", name, Request.knownRuntimes(command.settings(), command.console()::say), RuntimeSpec::name);
        return switch (Objects.requireNonNull(
                RuntimeSearch.of(Home.current(), List.of(runtime), true).get(runtime))) {
            case Availability.Ready ready -> ready.description();
            case Availability.Missing missing -> throw new UsageException("runtime " + name + ": " + missing.reason());
        };
    }

    private static Concurrency limit(String text, StyleSupport offer) {
        List<Concurrency> limits = ValueLists.concurrencies(
                Settings.checked(
                        Map.of(Options.CONCURRENCY.name(), new Settings.Given(List.of(text), "the limit", "", false))),
                Runtime.getRuntime().availableProcessors());
        if (limits.size() != 1
                || !Cases.limits(offer.limits(), limits, Integer.MAX_VALUE).equals(limits)) {
            throw new UsageException(
                    offer.style().name() + " does not take the limit " + text + "; give one number, or leave it out");
        }
        return limits.getFirst();
    }

    private static <T> T choose(String what, String name, List<T> choices, Function<T, String> nameOf) {
        return choices.stream()
                .filter(choice -> nameOf.apply(choice).equals(name))
                .findFirst()
                .orElseThrow(() -> new UsageException("there is no " + what + " " + name + "; "
                        + Spelling.advice(name, choices.stream().map(nameOf).toList())));
    }
}
