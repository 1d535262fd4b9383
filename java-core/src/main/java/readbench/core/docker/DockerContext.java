package readbench.core.docker;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import readbench.core.Home;
import readbench.core.launch.MissingRuntimeException;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/**
 * The docker command's current context, which is how Colima and OrbStack are found. Testcontainers does not read it.
 */
final class DockerContext {
    private DockerContext() {}

    static Optional<String> address(Map<String, String> env) throws MissingRuntimeException {
        Path folder = Path.of(env.getOrDefault("DOCKER_CONFIG", Home.user() + "/.docker"));
        Path contexts = folder.resolve("contexts/meta");
        Path config = folder.resolve("config.json");
        if (!Files.isDirectory(contexts)) {
            return Optional.empty();
        }
        try (Stream<Path> all = Files.list(contexts)) {
            JsonMapper json = JsonMapper.shared();
            String current = Files.exists(config)
                    ? json.readTree(config).path("currentContext").asString("")
                    : "";
            String name = env.getOrDefault("DOCKER_CONTEXT", current);
            return all.map(context -> context.resolve("meta.json"))
                    .filter(Files::exists)
                    .map(json::readTree)
                    .filter(context -> context.path("Name").asString("").equals(name))
                    .map(context -> context.at("/Endpoints/docker/Host").asString(""))
                    .findFirst();
        } catch (IOException | JacksonException e) {
            throw new MissingRuntimeException(
                    "cannot read the Docker context in " + folder + " (mend it, or set DOCKER_HOST)");
        }
    }
}
