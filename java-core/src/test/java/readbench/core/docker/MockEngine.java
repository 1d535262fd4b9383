package readbench.core.docker;

import java.io.BufferedReader;
import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.Channels;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** Replies as an engine with 48 CPUs, 2 GiB and no images would, until told otherwise. It runs and pulls nothing. */
final class MockEngine implements AutoCloseable {
    private final ServerSocketChannel server = ServerSocketChannel.open(StandardProtocolFamily.UNIX);
    private final Map<String, Callable<Reply>> replies = new ConcurrentHashMap<>();
    private final List<String> paths = new CopyOnWriteArrayList<>();

    record Reply(int status, String body) {}

    MockEngine(Path socket) throws IOException {
        server.bind(UnixDomainSocketAddress.of(socket));
        on("/_ping", 200, "OK");
        on("/info", 200, "{\"OSType\":\"linux\",\"NCPU\":48,\"MemTotal\":2147483648,\"Labels\":[]}");
        on("/version", 200, "{\"Version\":\"28.0.0\",\"ApiVersion\":\"1.48\",\"Arch\":\"arm64\"}");
        on("/containers/json", 200, "[]");
        on("/images/json", 200, "[]");
        Thread.ofPlatform().daemon().start(this::serve);
    }

    void on(String path, int status, String body) {
        on(path, () -> new Reply(status, body));
    }

    void on(String path, Callable<Reply> reply) {
        replies.put(path, reply);
    }

    /** Of the requests so far, without the API version and the query. */
    List<String> paths() {
        return paths;
    }

    @Override
    public void close() throws IOException {
        server.close();
    }

    private void serve() {
        while (server.isOpen()) {
            try (SocketChannel client = server.accept()) {
                BufferedReader in = new BufferedReader(Channels.newReader(client, StandardCharsets.UTF_8));
                List<String> head =
                        in.lines().takeWhile(line -> !line.isEmpty()).toList();
                if (!head.isEmpty()) {
                    String path = head.getFirst().split("[ ?]", 3)[1].replaceFirst("^/v[\\d.]+", "");
                    paths.add(path);
                    Reply reply = replies.getOrDefault(path, () -> new Reply(404, "{}"))
                            .call();
                    String response = "HTTP/1.1 %d \r\nConnection: close\r\nContent-Length: %d\r\n\r\n%s"
                            .formatted(reply.status(), reply.body().length(), reply.body());
                    Channels.newOutputStream(client).write(response.getBytes(StandardCharsets.UTF_8));
                }
            } catch (Exception closed) {
                // The client has gone, or the test is over.
            }
        }
    }
}
