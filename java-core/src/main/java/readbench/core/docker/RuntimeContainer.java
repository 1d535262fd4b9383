package readbench.core.docker;

import com.github.dockerjava.api.DockerClient;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.testcontainers.containers.GenericContainer;
import org.testcontainers.containers.startupcheck.StartupCheckStrategy;
import org.testcontainers.utility.DockerImageName;

/** The container of one runtime. It idles in a {@link Shell} between runs. */
final class RuntimeContainer extends GenericContainer<RuntimeContainer> {
    private static final int ATTACH_SECONDS = 30;

    private final String imageId;
    private final Shell shell = new Shell();

    RuntimeContainer(String imageId, Sandbox sandbox, Ownership ownership) throws IOException {
        super(DockerImageName.parse(imageId));
        this.imageId = imageId;
        withLabels(ownership.labels());
        withCreateContainerCmdModifier(container -> {
            container
                    .withEntrypoint("sh")
                    .withAttachStdin(true)
                    .withStdinOpen(true)
                    .withStdInOnce(true);
            sandbox.confine(container, ownership);
        });
        withStartupCheckStrategy(new NoStartupCheck());
    }

    Shell shell() {
        return shell;
    }

    /** The image is already there: this keeps Testcontainers from pulling or renaming it. */
    @Override
    public String getDockerImageName() {
        return imageId;
    }

    /** Testcontainers asks for the logs after a failed start, and these containers keep none. */
    @Override
    public String getLogs() {
        return "";
    }

    /** Attaches to the shell before the container starts, so that the container always ends when this process does. */
    @Override
    protected void containerIsCreated(String id) {
        try (InputStream functions = Objects.requireNonNull(getClass().getResourceAsStream("container.sh"))) {
            boolean attached = dockerClient
                    .attachContainerCmd(id)
                    .withStdIn(shell.input())
                    .withStdOut(true)
                    .withFollowStream(true)
                    .exec(shell)
                    .awaitStarted(ATTACH_SECONDS, TimeUnit.SECONDS);
            if (!attached) {
                throw new IOException("Docker did not attach to it in " + ATTACH_SECONDS + " s");
            }
            shell.send(new String(functions.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Returns when every process in it has ended. */
    @Override
    public void stop() {
        try (shell) {
            if (getContainerId() != null) {
                Ownership.removeContainer(dockerClient, getContainerId());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * Skips the start-up check, which allows only one container a second. The shell's first reply shows that it
     * started.
     */
    private static final class NoStartupCheck extends StartupCheckStrategy {
        @Override
        public boolean waitUntilStartupSuccessful(DockerClient client, String id) {
            return true;
        }

        @Override
        public StartupStatus checkStartupState(DockerClient client, String id) {
            return StartupStatus.SUCCESSFUL;
        }
    }
}
