package readbench.core.settings;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.StringEscapeUtils;
import readbench.core.Causes;
import readbench.core.UsageException;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.cfg.JsonNodeFeature;
import tools.jackson.dataformat.toml.TomlMapper;

/** Reads a TOML file into its top table. */
final class Toml {
    private static final int MOST_BYTES = 1 << 20;
    private static final TomlMapper MAPPER = TomlMapper.builder()
            .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
            .build();

    private Toml() {}

    static Table read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return parse(
                    in,
                    String.valueOf(file.getFileName()),
                    Objects.requireNonNull(file.toAbsolutePath().getParent()),
                    false);
        } catch (CharacterCodingException e) {
            throw new UsageException(file + " is not UTF-8 text; save it as UTF-8", e);
        } catch (IOException e) {
            throw new UsageException("cannot read " + file + ": " + Causes.reason(e), e);
        }
    }

    static Table builtIn(String suite) {
        try (InputStream in = Objects.requireNonNull(Toml.class.getResourceAsStream("/suites/" + suite + ".toml"))) {
            return parse(in, suite, Path.of("").toAbsolutePath(), true);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Table parse(InputStream in, String name, Path folder, boolean builtIn) throws IOException {
        byte[] bytes = BOMInputStream.builder().setInputStream(in).get().readNBytes(MOST_BYTES + 1);
        if (bytes.length > MOST_BYTES) {
            throw new UsageException(name + " is over 1 MiB, too large for a file of settings");
        }
        String text = StandardCharsets.UTF_8
                .newDecoder()
                .decode(ByteBuffer.wrap(bytes))
                .toString();
        try {
            return Table.of(MAPPER.readTree(text), name + ": ", folder, builtIn);
        } catch (JacksonException e) {
            int number =
                    e.getLocation() == null ? 1 : Math.max(1, e.getLocation().getLineNr());
            // Escaped, since the cause is often a character that cannot be seen.
            String line = StringEscapeUtils.escapeJava(StringUtils.abbreviate(
                    text.lines().skip(number - 1L).findFirst().orElse(""), 60));
            throw new UsageException(
                    name + ", line " + number + ": not valid TOML (" + e.getOriginalMessage() + ") at '"
                            + line.replace("\\\"", "\"")
                            + "'; write one key = value on each line, with text in straight quotes",
                    e);
        }
    }
}
