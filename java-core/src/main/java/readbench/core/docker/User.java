package readbench.core.docker;

import com.sun.security.auth.module.UnixSystem;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** Whom a container runs as. */
record User(long uid, long gid, List<String> groups) {
    static final User ROOT = new User(0, 0, List.of());

    /** The user who started us, so that a container can read what they can and no more. */
    static User on(Engine engine) {
        List<String> security = Objects.requireNonNullElse(engine.info().getSecurityOptions(), List.of());
        if (security.contains("name=rootless")) {
            return ROOT; // Such an engine maps its root to the user.
        }
        UnixSystem system = new UnixSystem();
        long[] groups = Objects.requireNonNullElse(system.getGroups(), new long[0]);
        return new User(
                system.getUid(),
                system.getGid(),
                Arrays.stream(groups).mapToObj(Long::toString).toList());
    }
}
