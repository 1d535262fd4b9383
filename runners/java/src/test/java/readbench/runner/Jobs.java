package readbench.runner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.zip.CRC32;

/** Writes files and jobs under a test's folder, and works out what reading them must give. */
final class Jobs {
    private static final String DEFAULTS = """
            task=run
            op=read
            concurrency=4
            walk=false
            keep=false
            latency_ms=0
            work=0
            fail=
            bail=false
            fsync=false
            verify=true
            """;

    final List<Path> paths = new ArrayList<>();
    private final Path folder;

    Jobs(Path folder) {
        this.folder = folder;
    }

    void add(String name, byte[] content) throws IOException {
        Path file = folder.resolve("files").resolve(name);
        Files.createDirectories(file.getParent());
        paths.add(Files.write(file, content));
    }

    /** Random files, three to a folder. */
    void addSized(int... sizes) throws IOException {
        for (int size : sizes) {
            byte[] content = new byte[size];
            new Random(paths.size()).nextBytes(content);
            add(paths.size() / 3 + "/deep/" + paths.size(), content);
        }
    }

    /** Later fields replace the defaults. */
    Path write(String... fields) throws IOException {
        Path list = Files.writeString(
                folder.resolve("paths"), paths.stream().map(path -> path + "\0").collect(joining()));
        String places = "paths=%s\nroot=%s\ncopies=%s\n"
                .formatted(list, folder.resolve("files"), Files.createDirectories(folder.resolve("copies")));
        return Files.writeString(folder.resolve("job"), DEFAULTS + places + String.join("\n", fields));
    }

    Map<String, String> run(String... fields) throws IOException {
        var reply = new ByteArrayOutputStream();
        JavaRunner.respond(new JobFile(write(fields).toString()), reply);
        var result = new TreeMap<String, String>();
        reply.toString(UTF_8)
                .lines()
                .filter(line -> !line.isEmpty())
                .map(line -> line.split("=", 2))
                .forEach(pair -> result.put(pair[0], pair[1]));
        return result;
    }

    /** Expects every pass of a turn, the untimed ones too, to give the right tally. */
    void assertTurnIsRight(String concurrencyAndStyle, String field) throws IOException {
        Path commands = Files.writeString(folder.resolve("commands"), "1 30000000 1 " + concurrencyAndStyle + "\n");
        assertThat(run("task=turns", "commands=" + commands, field))
                .containsEntry("tally", expectedOfRead().get("tally"))
                .containsEntry("odd_passes", "0");
    }

    Map<String, String> expectedOfRead() throws IOException {
        long bytes = 0;
        int fingerprint = 0;
        int crc = 0;
        for (int file = 0; file < paths.size(); file++) {
            byte[] content = Files.readAllBytes(paths.get(file));
            int size = content.length;
            var checksum = new CRC32();
            checksum.update(content);
            bytes += size;
            fingerprint +=
                    TallyShare.mix(file, size, size == 0 ? 0 : (content[0] & 255) | (content[size - 1] & 255) << 8);
            crc += TallyShare.mix(file, size, (int) checksum.getValue());
        }
        String tally = paths.size() + ",0," + bytes + "," + Integer.toUnsignedString(fingerprint);
        return Map.of("tally", tally, "verify_tally", tally, "verify_crc", Integer.toUnsignedString(crc));
    }
}
