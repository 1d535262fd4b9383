package readbench.core.install;

import java.nio.file.Path;
import java.util.Map;

/** What a fresh clone would hold if the work in hand were committed. */
public final class Checkout {
    private Checkout() {}

    public static void copyTo(Path folder) {
        String copy =
                "git ls-files -z --cached --others --exclude-standard | tar -cf - --null -T - | tar -xf - -C \"$0\"";
        Command.start(Command.CHECKOUT, Map.of(), "sh", "-c", copy, folder).output();
    }
}
