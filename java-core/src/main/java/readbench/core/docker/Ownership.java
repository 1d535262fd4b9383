package readbench.core.docker;

import com.github.dockerjava.api.DockerClient;
import com.github.dockerjava.api.exception.ConflictException;
import com.github.dockerjava.api.exception.NotFoundException;
import com.github.dockerjava.api.model.Container;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import readbench.core.Home;
import readbench.core.LockedFile;
import readbench.core.launch.MissingRuntimeException;

/**
 * Records which containers and volume belong to one command. They are labelled with the note's name, and the note holds
 * the engine's address.
 */
record Ownership(LockedFile note) {
    private static final int REMOVAL_TRIES = 200;
    private static final Duration REMOVAL_PAUSE = Duration.ofMillis(50);

    static Ownership take(Home home, Endpoint endpoint) throws IOException {
        LockedFile note = LockedFile.create(folder(home));
        note.write(endpoint.uri().toString());
        return new Ownership(note);
    }

    /** Removes the containers and volumes that dead commands left on the engine in use. */
    static void sweep(Home home, Map<String, String> env) {
        try {
            LockedFile.sweep(folder(home), (note, address) -> {
                Endpoint endpoint = Endpoint.find(env);
                if (address.equals(endpoint.uri().toString())) {
                    new Ownership(note).release(Engine.connect(endpoint, env).client());
                }
            });
        } catch (MissingRuntimeException | IOException | RuntimeException e) {
            // The notes stay, so the next start tries again.
        }
    }

    String volume() {
        return note.name();
    }

    Map<String, String> labels() {
        return Map.of("readbench.run", note.name());
    }

    /** Removes the containers and the volume. If that fails the note stays, and a later start tries again. */
    void release(DockerClient client) throws IOException {
        try (note) {
            for (Container container : client.listContainersCmd()
                    .withShowAll(true)
                    .withLabelFilter(labels())
                    .exec()) {
                removeContainer(client, container.getId());
            }
            remove(() -> client.removeVolumeCmd(volume()).exec());
            note.delete();
        }
    }

    static void removeContainer(DockerClient client, String id) {
        remove(() -> client.removeContainerCmd(id)
                .withForce(true)
                .withRemoveVolumes(true)
                .exec());
    }

    /** Retries a removal: the engine refuses it while a container that has ended is removing itself. */
    private static void remove(Runnable removal) {
        for (int tries = 1; ; tries++) {
            try {
                removal.run();
                return;
            } catch (NotFoundException gone) {
                return;
            } catch (ConflictException busy) {
                if (tries == REMOVAL_TRIES) {
                    throw busy;
                }
                LockSupport.parkNanos(REMOVAL_PAUSE.toNanos());
            }
        }
    }

    private static Path folder(Home home) {
        return home.cache().resolve("leases");
    }
}
