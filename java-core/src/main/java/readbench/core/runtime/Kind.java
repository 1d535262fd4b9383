package readbench.core.runtime;

import java.util.List;
import org.apache.commons.lang3.SystemUtils;
import readbench.report.model.Word;

/** What executes a runner. */
public enum Kind implements Word {
    JAVA("java", "java", Build.NONE, ""),
    GRAALJS("java", "graaljs", Build.AOT_CACHE, ""),
    GRAALJS_JIT("java", "graaljs", Build.NONE, ""),
    NODE("node", "node", Build.NONE, "https://nodejs.org"),
    BUN("bun", "bun", Build.NONE, "https://bun.sh"),
    DENO("deno", "deno", Build.NONE, "https://deno.com"),
    GO("go", "go", Build.EXECUTABLE, "https://go.dev/dl"),
    CUSTOM("", "", Build.NONE, "");

    public static final List<Kind> DEFAULTS = List.of(JAVA, GRAALJS, NODE, GO);

    /** What is made before its runner can start. */
    public enum Build {
        NONE,
        AOT_CACHE,
        EXECUTABLE
    }

    private final String program;
    private final String image;
    private final Build build;
    private final String website;

    Kind(String program, String image, Build build, String website) {
        this.program = program;
        this.image = image;
        this.build = build;
        this.website = website;
    }

    /** The name of its executable on a PATH. */
    public String program() {
        return program;
    }

    /** The name of its Dockerfile, and of its runner's folder where it has its own. */
    public String image() {
        return image;
    }

    public Build build() {
        return build;
    }

    /** What lets its executable run a script, before the script's path. */
    public List<String> scriptArguments() {
        return this == DENO ? List.of("run", "--allow-all") : List.of();
    }

    /** How to install it, or replace a version that is too old. */
    public String installHint() {
        if (website.isEmpty()) {
            return "check its command in the config file";
        }
        String installer = !DEFAULTS.contains(this)
                ? "npm install -g "
                : SystemUtils.IS_OS_MAC ? "brew install " : "sudo snap install --classic ";
        return "run `" + installer + program + "`, or get it from " + website;
    }
}
