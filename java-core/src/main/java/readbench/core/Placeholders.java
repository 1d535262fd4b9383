package readbench.core;

import java.util.regex.Pattern;

/** Takes the user's paths out of text that will be shared. */
public final class Placeholders {
    /** From a path's start to a quote or the end of the line, since a name may hold spaces. */
    private static final Pattern PATH = Pattern.compile("(?:(?<![\\w.<>/]|https?:)(?:~|\\.{1,2})?|file:/*)/[^'\"\\n]*");

    private Placeholders() {}

    public static String hidePaths(String text) {
        return PATH.matcher(text).replaceAll("<path>");
    }
}
