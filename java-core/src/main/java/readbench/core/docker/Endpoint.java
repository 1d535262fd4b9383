package readbench.core.docker;

import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import readbench.core.Home;
import readbench.core.launch.MissingRuntimeException;

/** The address of the Docker engine. Finding it loads no Docker library, since every default command does so. */
record Endpoint(URI uri) {

    /** As the docker command chooses: DOCKER_HOST, then the current context, then the usual sockets. */
    static Endpoint find(Map<String, String> env) throws MissingRuntimeException {
        Endpoint endpoint = parse(address(env));
        if (!endpoint.remote()) {
            try {
                SocketChannel.open(UnixDomainSocketAddress.of(endpoint.uri.getPath()))
                        .close();
            } catch (IOException | InvalidPathException e) {
                throw endpoint.silent(e);
            }
        }
        return endpoint;
    }

    /** Whether the engine may be on a machine that does not have the user's files. */
    boolean remote() {
        return !uri.getScheme().equals("unix");
    }

    MissingRuntimeException silent(Throwable cause) {
        return new MissingRuntimeException("no Docker engine answers at " + uri + " (" + Failures.cause(cause) + ")");
    }

    private static String address(Map<String, String> env) throws MissingRuntimeException {
        String host = env.getOrDefault("DOCKER_HOST", "");
        if (!host.isEmpty()) {
            return host;
        }
        Optional<String> context = DockerContext.address(env);
        if (context.isPresent()) {
            return context.get();
        }
        return Stream.of(
                        Path.of("/var/run/docker.sock"),
                        Path.of(env.getOrDefault("XDG_RUNTIME_DIR", "/run"), "docker.sock"),
                        Home.user().resolve(".docker/run/docker.sock"))
                .filter(Files::exists)
                .map(socket -> "unix://" + socket)
                .findFirst()
                .orElseThrow(() -> new MissingRuntimeException(
                        "no Docker engine is running (no /var/run/docker.sock, and DOCKER_HOST is not set)"));
    }

    private static Endpoint parse(String address) throws MissingRuntimeException {
        try {
            if (address.startsWith("unix:///")) {
                return new Endpoint(new URI("unix", "", address.substring("unix://".length()), null, null));
            }
            URI uri = new URI(address);
            if ("tcp".equals(uri.getScheme()) && uri.getPort() > 0) {
                return new Endpoint(uri);
            }
        } catch (URISyntaxException unusable) {
            // Refused below, like any other address that we cannot use.
        }
        throw new MissingRuntimeException(
                "cannot reach Docker at " + address + " (set DOCKER_HOST to unix:///PATH or tcp://HOST:PORT)");
    }
}
