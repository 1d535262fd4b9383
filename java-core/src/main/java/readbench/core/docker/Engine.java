package readbench.core.docker;

import com.github.dockerjava.api.DockerClient;
import com.github.dockerjava.api.model.Info;
import com.github.dockerjava.transport.DockerHttpClient;
import com.github.dockerjava.transport.DockerHttpClient.Request;
import com.github.dockerjava.transport.DockerHttpClient.Response;
import com.github.dockerjava.zerodep.ZerodepDockerHttpClient;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.Base64;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.testcontainers.DockerClientFactory;
import org.testcontainers.dockerclient.EnvironmentAndSystemPropertyClientProviderStrategy;
import org.testcontainers.utility.TestcontainersConfiguration;
import readbench.core.launch.MissingRuntimeException;
import tools.jackson.databind.json.JsonMapper;

/**
 * A connection to a Docker engine.
 *
 * @param client Testcontainers' own, of which a JVM has one
 * @param http for the two requests that the client cannot make
 * @param architecture in the words that images use, such as {@code arm64}
 */
record Engine(Endpoint endpoint, DockerClient client, DockerHttpClient http, Info info, String architecture) {
    /** Docker Desktop's virtual machine takes up to about 10 s to wake. */
    private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(30);

    static Engine connect(Endpoint endpoint, Map<String, String> env) throws MissingRuntimeException {
        return connect(endpoint, env, CONNECT_TIMEOUT);
    }

    /** The client has no timeout of its own on any request. */
    static Engine connect(Endpoint endpoint, Map<String, String> env, Duration timeout) throws MissingRuntimeException {
        FutureTask<Engine> connecting = new FutureTask<>(() -> handshake(endpoint, env));
        Thread.ofPlatform().daemon().start(connecting);
        try {
            return connecting.get(timeout.toMillis(), TimeUnit.MILLISECONDS);
        } catch (ExecutionException e) {
            throw endpoint.silent(e);
        } catch (TimeoutException e) {
            throw endpoint.silent(new IOException("no reply in " + timeout.toSeconds() + " s"));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw endpoint.silent(e);
        }
    }

    private static Engine handshake(Endpoint endpoint, Map<String, String> env) throws IOException {
        Properties settings = TestcontainersConfiguration.getInstance().getUserProperties();
        settings.remove("tc.host");
        settings.setProperty("docker.host", endpoint.uri().toString());
        DockerHttpClient http = http(endpoint, env);
        // First, since Testcontainers would go on to other sockets after a failure.
        ping(http);
        muteExitHook();
        DockerClientFactory factory = DockerClientFactory.instance();
        if (!factory.getTransportConfig().getDockerHost().equals(endpoint.uri())) {
            throw new IOException("it stopped answering");
        }
        DockerClient client = factory.client();
        Info info = factory.getInfo();
        String architecture = client.versionCmd().exec().getArch();
        if (info.getNCPU() == null || info.getMemTotal() == null || architecture == null) {
            throw new IOException("it does not tell its CPUs, memory and architecture");
        }
        return new Engine(endpoint, client, http, info, architecture);
    }

    /** When a file in a container's volume was last written. The client rounds this to a second. */
    Instant modified(String container, String path) throws IOException {
        try (Response response = http.execute(Request.builder()
                .method(Request.Method.GET)
                .path("/containers/" + container + "/archive?path=" + path)
                .build())) {
            String stat = response.getHeader("X-Docker-Container-Path-Stat");
            if (stat == null) {
                throw new IOException("Docker cannot find " + path);
            }
            String time = JsonMapper.shared()
                    .readTree(Base64.getDecoder().decode(stat))
                    .path("mtime")
                    .asString();
            return OffsetDateTime.parse(time).toInstant();
        }
    }

    @SuppressWarnings("deprecation") // the only public way to the certificates that Testcontainers will use
    private static DockerHttpClient http(Endpoint endpoint, Map<String, String> env) {
        ZerodepDockerHttpClient.Builder builder = new ZerodepDockerHttpClient.Builder().dockerHost(endpoint.uri());
        if (endpoint.remote() && !env.getOrDefault("DOCKER_TLS_VERIFY", "").isEmpty()) {
            builder.sslConfig(new EnvironmentAndSystemPropertyClientProviderStrategy()
                    .getTransportConfig()
                    .getSslConfig());
        }
        return builder.build();
    }

    private static void ping(DockerHttpClient http) throws IOException {
        try (Response response = http.execute(
                Request.builder().method(Request.Method.GET).path("/_ping").build())) {
            if (response.getStatusCode() != 200) {
                throw new IOException("it replies with status " + response.getStatusCode());
            }
            if ("windows".equals(response.getHeader("Ostype"))) {
                throw new IOException("what listens there runs no Linux containers");
            }
        }
    }

    /** Without Ryuk, Testcontainers also cleans up at exit, and prints a stack trace if we have already done so. */
    private static void muteExitHook() {
        Thread.UncaughtExceptionHandler others = Thread.getDefaultUncaughtExceptionHandler();
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> {
            if (DockerClientFactory.TESTCONTAINERS_THREAD_GROUP.equals(thread.getThreadGroup())) {
                return;
            }
            if (others == null) {
                failure.printStackTrace();
            } else {
                others.uncaughtException(thread, failure);
            }
        });
    }
}
