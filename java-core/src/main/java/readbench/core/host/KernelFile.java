package readbench.core.host;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalLong;

/** A small text file, as under {@code /proc} and {@code /sys}. One that this machine lacks is empty. */
record KernelFile(String text) {
    static KernelFile at(Path folder, String path) {
        try {
            return new KernelFile(new String(Files.readAllBytes(folder.resolve(path)), StandardCharsets.UTF_8).strip());
        } catch (IOException e) {
            return new KernelFile("");
        }
    }

    /** What follows a key at the start of a line, and the colon, equals sign or spaces after it. */
    Optional<String> value(String key) {
        return text.lines()
                .filter(line -> line.startsWith(key))
                .map(line -> line.substring(key.length()))
                .filter(rest -> rest.matches("[\\s:=].*"))
                .map(rest -> rest.replaceFirst("[\\s:=]+", ""))
                .findFirst();
    }

    OptionalLong number(String key) {
        return new KernelFile(value(key).orElse("")).number();
    }

    /** The number that the file starts with; empty for {@code max} and {@code -1}, which mean no limit. */
    OptionalLong number() {
        String first = text.split(" ", 2)[0];
        return first.matches("\\d+") ? OptionalLong.of(Long.parseLong(first)) : OptionalLong.empty();
    }
}
