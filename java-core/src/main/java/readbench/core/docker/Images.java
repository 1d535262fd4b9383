package readbench.core.docker;

import com.github.dockerjava.api.DockerClient;
import com.github.dockerjava.api.command.BuildImageCmd;
import com.github.dockerjava.api.command.InspectImageResponse;
import com.github.dockerjava.api.exception.ConflictException;
import com.github.dockerjava.api.exception.DockerClientException;
import com.github.dockerjava.api.exception.NotFoundException;
import com.github.dockerjava.api.model.BuildResponseItem;
import com.github.dockerjava.api.model.PullResponseItem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.testcontainers.utility.DockerImageName;
import readbench.core.launch.Digests;
import readbench.core.launch.MissingRuntimeException;

/** Pulls base images, and builds ours on them when their inputs have changed. */
final class Images {
    private static final String INPUTS_LABEL = "readbench.inputs";
    private static final int TAG_LENGTH = 12;

    private final DockerClient client;
    private final String architecture;
    private final DockerOptions options;

    Images(Engine engine, DockerOptions options) {
        this.client = engine.client();
        this.architecture = engine.architecture();
        this.options = options;
    }

    boolean has(String name) throws MissingRuntimeException {
        if (!name.matches("\\w[\\w.:/@-]*")) {
            throw new MissingRuntimeException("'" + name + "' is not the name of an image");
        }
        return find(name).isPresent();
    }

    /** The id of a base image, which Readbench does not build. */
    String base(String name) throws MissingRuntimeException {
        if (!has(name)) {
            pull(name);
        }
        InspectImageResponse image = client.inspectImageCmd(name).exec();
        if (!architecture.equals(image.getArch())) {
            throw new MissingRuntimeException("the image " + name + " is for " + image.getArch()
                    + " and would be emulated; use one for " + architecture);
        }
        return Objects.requireNonNull(image.getId());
    }

    /** The id of our image. A recipe keeps one tag, so that a rebuild replaces the last image. */
    String built(ImageBuild build) throws MissingRuntimeException, IOException {
        String arguments = build.arguments().toString();
        String tag = "readbench-" + build.name() + ":"
                + Digests.sha256(List.of(arguments)).substring(0, TAG_LENGTH);
        String inputs = Digests.sha256(
                List.of(base(build.base()), arguments), build.inputs().toArray(Path[]::new));
        Optional<InspectImageResponse> last = find(tag);
        if (last.isPresent() && builtFrom(last.get(), inputs)) {
            return Objects.requireNonNull(last.get().getId());
        }
        options.say().accept("Building the " + build.name() + " image on " + build.base() + ".");
        build(build, tag, inputs);
        InspectImageResponse image = find(tag)
                .filter(each -> builtFrom(each, inputs))
                .orElseThrow(() -> new IOException("the build of " + tag + " ended without an image"));
        last.map(InspectImageResponse::getId).ifPresent(this::discard);
        return Objects.requireNonNull(image.getId());
    }

    private static boolean builtFrom(InspectImageResponse image, String inputs) {
        return Optional.ofNullable(image.getConfig())
                .map(config -> config.getLabels())
                .filter(labels -> inputs.equals(labels.get(INPUTS_LABEL)))
                .isPresent();
    }

    private Optional<InspectImageResponse> find(String name) {
        try {
            return Optional.of(client.inspectImageCmd(name).exec());
        } catch (NotFoundException absent) {
            return Optional.empty();
        }
    }

    /** Not through Testcontainers, which retries for minutes and then takes an amd64 image on any machine. */
    private void pull(String name) throws MissingRuntimeException {
        if (!options.pull()) {
            throw new MissingRuntimeException(
                    "the Docker engine has no image " + name + ", and --pull is never; run: docker pull " + name);
        }
        options.say().accept("Pulling " + name + ".");
        try {
            client.pullImageCmd(DockerImageName.parse(name).asCanonicalNameString())
                    .exec(new ProgressLog<PullResponseItem>())
                    .awaitSuccess();
        } catch (RuntimeException e) {
            throw new MissingRuntimeException("cannot pull " + name + ": " + Failures.cause(e));
        }
    }

    private void build(ImageBuild build, String tag, String inputs) throws IOException, MissingRuntimeException {
        Path root = options.home().root();
        try {
            Tar.stream(User.ROOT, tar -> pack(root, build.inputs(), tar), context -> {
                BuildImageCmd command = client.buildImageCmd(context)
                        .withDockerfilePath(
                                root.relativize(build.inputs().getFirst()).toString())
                        .withTags(Set.of(tag))
                        .withLabels(Map.of(INPUTS_LABEL, inputs))
                        .withNetworkMode("none")
                        .withForcerm(true);
                build.arguments().forEach(command::withBuildArg);
                return command.exec(new ProgressLog<BuildResponseItem>()).awaitSuccess();
            });
        } catch (DockerClientException e) {
            throw new MissingRuntimeException(
                    "cannot build the " + build.name() + " image on " + build.base() + ": " + Failures.cause(e));
        }
    }

    private static void pack(Path root, List<Path> inputs, Tar tar) throws IOException {
        for (Path input : inputs) {
            try (Stream<Path> tree = Files.walk(input)) {
                for (Path file : tree.filter(Files::isRegularFile).toList()) {
                    tar.file(root.relativize(file).toString(), file);
                }
            }
        }
    }

    private void discard(String imageId) {
        try {
            client.removeImageCmd(imageId).exec();
        } catch (ConflictException | NotFoundException e) {
            // Another run is using it, or has removed it.
        }
    }
}
