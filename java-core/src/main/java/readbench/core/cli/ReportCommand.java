package readbench.core.cli;

import java.io.Console;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import readbench.core.Causes;
import readbench.core.UsageException;
import readbench.core.settings.Options;
import readbench.core.settings.Spelling;
import readbench.core.store.OutputFolder;
import readbench.report.analysis.Analysis;
import readbench.report.format.Format;
import readbench.report.store.ResultsFile;

/** {@code compare report}. */
@Command(name = "report", description = "Render stored results again. Several give one report across hosts.")
final class ReportCommand implements Callable<Integer> {
    @Mixin
    private Subcommand command = new Subcommand();

    @Parameters(arity = "1..*", paramLabel = "RESULTS", description = "results.json files, or their folders.")
    private List<String> results = List.of();

    @CommandLine.Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "html (the default), md, csv or benchstat.")
    private String format = "html";

    @CommandLine.Option(
            names = "--out",
            paramLabel = "FILE",
            description =
                    "A new file to write; by default, standard output. On a terminal, HTML goes to a new file under results/.")
    private @Nullable String out;

    @Override
    public Integer call() throws IOException {
        Format chosen;
        try {
            chosen = Spelling.choice(format, List.of(Format.values()));
        } catch (IllegalArgumentException mistake) {
            throw new UsageException("--format " + format + ": " + mistake.getMessage(), mistake);
        }
        String text = chosen.render(results.stream()
                .map(Options::path)
                .map(ResultsFile::read)
                .map(Analysis::of)
                .toList());
        boolean onScreen = Optional.ofNullable(System.console())
                .filter(Console::isTerminal)
                .isPresent();
        if (out == null && !(chosen == Format.HTML && onScreen)) {
            command.console().document(text);
            return 0;
        }
        Path file = out != null
                ? Options.path(out)
                : OutputFolder.choose(Optional.empty()).report();
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
            Files.createFile(file);
        } catch (FileSystemException e) {
            throw new UsageException("cannot write " + Causes.of(e) + "; name a new file with --out", e);
        }
        try {
            Files.writeString(file, text);
        } catch (IOException e) {
            Files.delete(file);
            throw new IOException("cannot write " + file + ": " + Causes.reason(e), e);
        }
        command.console().result("Report: " + file.toAbsolutePath());
        return 0;
    }
}
