package readbench.core.launch;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import readbench.core.runtime.Kind;

/** Refuses a Go that is too old for the runner, or for this system. */
final class GoVersion {
    private static final Pattern VERSION = Pattern.compile("\\bgo(1\\.(\\d+)\\S*)");
    private static final int OLDEST_MINOR = 21;

    /** macOS 26 starts no program without an LC_UUID, which Go's linker writes from 1.24. */
    private static final int OLDEST_MINOR_ON_MACOS_26 = 24;

    private GoVersion() {}

    /** @param printed the output of {@code go version} */
    static void check(String printed, String osName, String osVersion) throws MissingRuntimeException {
        boolean macOs26 =
                osName.equals("Mac OS X") && Integer.parseInt(osVersion.split("\\.", -1)[0]) >= 26;
        int oldest = macOs26 ? OLDEST_MINOR_ON_MACOS_26 : OLDEST_MINOR;
        Matcher version = VERSION.matcher(printed);
        if (version.find() && Integer.parseInt(version.group(2)) < oldest) {
            throw new MissingRuntimeException("go " + version.group(1) + " is too old: Readbench needs 1." + oldest
                    + " or later" + (macOs26 ? " on macOS " + osVersion : "") + "; " + Kind.GO.installHint());
        }
    }
}
