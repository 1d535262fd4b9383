package readbench.runner;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Map;

/** What the process still holds of a job's files after a pass, for the core's cache probe. Only Linux says. */
final class HeldFiles {
    private static final Path PROCESS = Path.of("/proc/self");

    private HeldFiles() {}

    static void describe(JobInputs workload, Map<String, Object> result) throws IOException {
        if (!Files.exists(PROCESS)) {
            return;
        }
        String mappings = new String(Files.readAllBytes(PROCESS.resolve("maps")), StandardCharsets.UTF_8);
        result.put("verify_mapped", mappings.contains(workload.root.toString()));
        int openCount = 0;
        try (var descriptors = Files.newDirectoryStream(PROCESS.resolve("fd"))) {
            for (Path descriptor : descriptors) {
                try {
                    openCount += workload.paths.contains(Files.readSymbolicLink(descriptor)) ? 1 : 0;
                } catch (NoSuchFileException closed) {
                    // It was closed after it was listed.
                }
            }
        }
        result.put("verify_open_files", openCount);
    }
}
