package readbench.core.docker;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;

/** A run's containers, and the volume that they share. */
final class Containers {
    private final Engine engine;
    private final Sandbox sandbox;
    private final Ownership ownership;
    private final List<RuntimeContainer> containers = new ArrayList<>();
    private final AtomicBoolean closed = new AtomicBoolean();

    /** Work that talks to the engine. */
    @FunctionalInterface
    interface EngineCall<T, E extends Exception> {
        T send() throws IOException, E;
    }

    Containers(Engine engine, Sandbox sandbox, Ownership ownership) {
        this.engine = engine;
        this.sandbox = sandbox;
        this.ownership = ownership;
    }

    Engine engine() {
        return engine;
    }

    Sandbox sandbox() {
        return sandbox;
    }

    /** Starts a runtime's container, and returns the number by which to ask for it. */
    synchronized int add(String imageId) throws IOException {
        containers.add(start(imageId));
        return containers.size() - 1;
    }

    /** A runtime's container. One that has ended is replaced. */
    synchronized RuntimeContainer get(int number) throws IOException {
        if (!containers.get(number).shell().alive()) {
            containers.set(number, start(containers.get(number).getDockerImageName()));
        }
        return containers.get(number);
    }

    /** A container through which to reach the volume. */
    RuntimeContainer any() throws IOException {
        return get(0);
    }

    /** Unpacks into the volume, as the containers' user. */
    void upload(Tar.Entries content) throws IOException {
        String container = any().getContainerId();
        Tar.stream(
                sandbox.user(),
                content,
                archive -> engine.client()
                        .copyArchiveToContainerCmd(container)
                        .withRemotePath(Sandbox.VOLUME)
                        .withTarInputStream(archive)
                        .exec());
    }

    /** A file or folder of the volume. */
    TarArchiveInputStream download(String name) throws IOException {
        InputStream archive = engine.client()
                .copyArchiveFromContainerCmd(any().getContainerId(), Sandbox.VOLUME + "/" + name)
                .exec();
        return new TarArchiveInputStream(archive);
    }

    /**
     * Runs a call, and turns the Docker libraries' unchecked exceptions into one-line errors. After closing, any
     * failure counts as an interruption.
     */
    <T, E extends Exception> T ask(EngineCall<T, E> request) throws IOException, E {
        try {
            return request.send();
        } catch (IOException | RuntimeException e) {
            throw new IOException("Docker failed: " + Failures.cause(e), e);
        } finally {
            requireOpen();
        }
    }

    /** A second caller waits for the first, so that neither returns while something is left. */
    void close() throws IOException {
        closed.set(true);
        synchronized (this) {
            if (ownership.note().held()) {
                try {
                    containers.parallelStream().forEach(RuntimeContainer::stop);
                } finally {
                    ownership.release(engine.client());
                }
            }
        }
    }

    private RuntimeContainer start(String imageId) throws IOException {
        requireOpen();
        RuntimeContainer container = new RuntimeContainer(imageId, sandbox, ownership);
        container.start();
        return container;
    }

    private void requireOpen() throws InterruptedIOException {
        if (closed.get()) {
            throw new InterruptedIOException();
        }
    }
}
