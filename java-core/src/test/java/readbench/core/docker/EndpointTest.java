package readbench.core.docker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import readbench.core.launch.MissingRuntimeException;

class EndpointTest {
    @TempDir
    Path folder;

    @Test
    void theCurrentContextIsUsedUnlessAVariableOverridesIt() throws Exception {
        try (ServerSocketChannel _ = context("a");
                ServerSocketChannel _ = context("b")) {
            Files.writeString(folder.resolve("config.json"), "{\"currentContext\": \"a\"}");
            String config = folder.toString();

            assertThat(Endpoint.find(Map.of("DOCKER_CONFIG", config)).uri()).hasPath(folder + "/a");
            assertThat(Endpoint.find(Map.of("DOCKER_CONFIG", config, "DOCKER_CONTEXT", "b"))
                            .uri())
                    .hasPath(folder + "/b");
            assertThatThrownBy(() ->
                            Endpoint.find(Map.of("DOCKER_CONFIG", config, "DOCKER_HOST", "unix://" + folder + "/dead")))
                    .isInstanceOf(MissingRuntimeException.class)
                    .hasMessageContaining("no Docker engine answers at unix://" + folder + "/dead");
        }
    }

    @Test
    void anEngineThatNeverRepliesIsGivenUpOn() throws Exception {
        try (ServerSocketChannel _ = context("mute")) {
            Map<String, String> env = Map.of("DOCKER_HOST", "unix://" + folder + "/mute");

            assertThatThrownBy(() -> Engine.connect(Endpoint.find(env), env, Duration.ofMillis(100)))
                    .isInstanceOf(MissingRuntimeException.class)
                    .hasMessageContaining("no reply in");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"ssh://localhost", "tcp://localhost", "two words", "unix://relative"})
    void anAddressThatCannotBeUsedIsNamed(String address) {
        assertThatThrownBy(() -> Endpoint.find(Map.of("DOCKER_HOST", address)))
                .isInstanceOf(MissingRuntimeException.class)
                .hasMessageContainingAll(address, "set DOCKER_HOST to");
    }

    private ServerSocketChannel context(String name) throws IOException {
        Path socket = folder.resolve(name);
        Files.writeString(
                Files.createDirectories(folder.resolve("contexts/meta/of-" + name))
                        .resolve("meta.json"),
                "{\"Name\": \"%s\", \"Endpoints\": {\"docker\": {\"Host\": \"unix://%s\"}}}".formatted(name, socket));
        return ServerSocketChannel.open(StandardProtocolFamily.UNIX).bind(UnixDomainSocketAddress.of(socket));
    }
}
