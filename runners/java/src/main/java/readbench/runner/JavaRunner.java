package readbench.runner;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The Java runner of docs/protocol.md. Until the first pass is over it keeps clear of lambdas, streams and regular
 * expressions, unless a style wants them: their first use costs more than a small workload does.
 */
public final class JavaRunner {
    private JavaRunner() {}

    public static void main(String[] args) throws ClassNotFoundException {
        if (args.length != 2) {
            System.err.println("usage: java -jar runner.jar JOB RESULT");
            System.exit(2);
        }
        // What halting needs is loaded now, since there may be no heap left for it later.
        Runtime runtime = Runtime.getRuntime();
        Class.forName("java.lang.Shutdown");
        int status = 1;
        // Opened first, since a pass may leave no descriptor to spare.
        try (var file = new FileOutputStream(args[1])) {
            respond(new JobFile(args[0]), file);
            status = 0;
        } catch (Throwable error) {
            System.err.println(error);
        } finally {
            runtime.halt(status); // the styles' threads are still there
        }
    }

    static void respond(JobFile job, OutputStream file) throws IOException {
        // Prepared now, since files still in flight may leave no heap for building an error message.
        byte[] heapIsFull = "error=the Java heap is full\nerror_code=ENOMEM\n\n".getBytes(StandardCharsets.UTF_8);
        try {
            answer(job, file);
        } catch (OutOfMemoryError | LinkageError noRoom) {
            file.write(heapIsFull);
        }
    }

    private static void answer(JobFile job, OutputStream file) throws IOException {
        var result = new LinkedHashMap<String, Object>();
        try {
            if (job.text("task").equals("turns")) {
                Turns.take(job, file);
                return;
            }
            if (job.text("task").equals("run")) {
                new CaseTimer(job).run(result);
            } else {
                Describer.write(job, result);
            }
            file.write(format(result));
        } catch (Throwable error) {
            file.write(format(Errors.result(error)));
        }
    }

    static byte[] format(Map<String, Object> result) {
        var lines = new StringBuilder();
        for (Map.Entry<String, Object> field : result.entrySet()) {
            String value = field.getValue().toString().replace("\\", "\\\\").replace("\n", "\\n");
            lines.append(field.getKey()).append('=').append(value).append('\n');
        }
        return lines.append('\n').toString().getBytes(StandardCharsets.UTF_8);
    }
}
