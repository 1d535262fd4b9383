package readbench.core.settings;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Requests for tests, from {@code name=value} words. */
public final class Typed {
    private Typed() {}

    public static Request request(String... options) {
        Map<String, Settings.Given> given = new LinkedHashMap<>();
        Stream.of(options)
                .map(option -> option.split("=", 2))
                .collect(Collectors.groupingBy(
                        pair -> pair[0], Collectors.mapping(pair -> pair[1], Collectors.toList())))
                .forEach((name, texts) -> given.put(
                        name,
                        new Settings.Given(
                                texts, "--" + name, Path.of("").toAbsolutePath().toString(), false)));
        return Request.of(Settings.checked(given), InputStream.nullInputStream(), _ -> {});
    }
}
