package readbench.runner.operation;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import readbench.runner.JobFile;
import readbench.runner.Pass;
import readbench.runner.code.CodeMistake;

class TextOperation implements FileOperation, Reader<String> {
    @Override
    public String read(Path path) throws IOException {
        return Files.readString(path);
    }

    @Override
    public String readThenDecode(Path path) throws IOException {
        return new String(Files.readAllBytes(path), StandardCharsets.UTF_8);
    }

    @Override
    public String stream(Path path) throws IOException {
        try (var in = Files.newBufferedReader(path)) {
            var whole = new StringWriter();
            in.transferTo(whole);
            return whole.toString();
        }
    }

    @Override
    public String decode(byte[] bytes) {
        return new String(bytes, StandardCharsets.UTF_8);
    }

    @Override
    public Set<Api> apis() {
        return Set.of(Api.BLOCKING, Api.TWO_STEP, Api.STREAM, Api.BYTES, Api.CODE);
    }

    @Override
    public Reader<?> reader(JobFile job, List<Path> paths, boolean verifying) {
        return this;
    }

    @Override
    public void measure(Pass pass, int file, @Nullable Object result) {
        String text = withoutBoms(result);
        int length = text.length();
        pass.finish(file, text, length, length == 0 ? 0 : text.charAt(0) + 65536 * text.charAt(length - 1));
    }

    @Override
    public int checksum(@Nullable Object result) {
        return new ReadOperation().checksum(withoutBoms(result).getBytes(StandardCharsets.UTF_8));
    }

    /** Some readers drop a byte order mark, and some keep it. */
    private static String withoutBoms(@Nullable Object result) {
        if (!(result instanceof String text)) {
            throw CodeMistake.wrongType(result, "a String");
        }
        int start = 0;
        while (start < text.length() && text.charAt(start) == '\uFEFF') {
            start++;
        }
        return text.substring(start);
    }
}
