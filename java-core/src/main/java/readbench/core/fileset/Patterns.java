package readbench.core.fileset;

import java.util.List;
import org.eclipse.jgit.ignore.FastIgnoreRule;
import org.eclipse.jgit.ignore.IgnoreNode;
import readbench.core.UsageException;

/** {@code --glob} and {@code --exclude}, each read as the lines of a {@code .gitignore}. */
final class Patterns {
    private final IgnoreNode globs;
    private final IgnoreNode excludes;
    private final boolean wantedByDefault;

    Patterns(List<String> globs, List<String> excludes) {
        this.globs = parse("--glob", globs);
        this.excludes = parse("--exclude", excludes);
        wantedByDefault = globs.stream().allMatch(glob -> glob.startsWith("!"));
    }

    private static IgnoreNode parse(String option, List<String> patterns) {
        return new IgnoreNode(
                patterns.stream().map(pattern -> rule(option, pattern)).toList());
    }

    private static FastIgnoreRule rule(String option, String pattern) {
        // Git would match nothing with "./src", and would take "#notes#" for a comment.
        FastIgnoreRule rule =
                new FastIgnoreRule(pattern.replaceFirst("^(!?)\\./", "$1/").replaceFirst("^#", "\\\\#"));
        if (rule.isEmpty()) {
            throw new UsageException(option + " '" + pattern + "' is not a valid pattern: write it as in .gitignore");
        }
        return rule;
    }

    /** As in Git, nothing below an excluded folder can be brought back, so it need not be entered. */
    boolean excludes(String path, boolean folder) {
        return Boolean.TRUE.equals(excludes.checkIgnored(path, folder));
    }

    /** The glob that matches the file decides; failing that, the one that matches its nearest folder. */
    boolean wants(String file) {
        for (int end = file.length(); end > 0 && !globs.getRules().isEmpty(); end = file.lastIndexOf('/', end - 1)) {
            Boolean matched = globs.checkIgnored(file.substring(0, end), end < file.length());
            if (matched != null) {
                return matched;
            }
        }
        return wantedByDefault;
    }
}
