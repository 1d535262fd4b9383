package readbench.report.html;

import java.util.ArrayList;
import java.util.List;

/** Gives each runtime one of theme.css's colours. The built-in runtimes have the same one in every report. */
final class Palette {
    private static final int COLOURS = 10;
    private static final List<String> BUILT_IN = List.of("go", "java", "node", "graaljs", "graaljs-jit", "bun", "deno");

    private final List<String> owners = new ArrayList<>(BUILT_IN);

    /** Variants take the colours of absent built-in runtimes first, since those are the easiest to tell apart. */
    Palette(List<String> runtimes) {
        for (String runtime : runtimes) {
            if (!BUILT_IN.contains(runtime)) {
                owners.stream()
                        .filter(owner -> !runtimes.contains(owner))
                        .findFirst()
                        .ifPresentOrElse(
                                absent -> owners.set(owners.indexOf(absent), runtime), () -> owners.add(runtime));
            }
        }
    }

    int colour(String runtime) {
        return owners.indexOf(runtime) % COLOURS;
    }
}
