package readbench.report.html;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds a browser's driver on the PATH, so that Selenium downloads nothing. */
final class Drivers {
    private Drivers() {}

    static File find(String driver, String browser) {
        Optional<File> found = Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> new File(folder, driver))
                .filter(File::canExecute)
                .findFirst();
        String missing = "needs " + driver + " on the PATH, and " + browser;
        assumeTrue(found.isPresent() || "true".equals(System.getenv("CI")), missing);
        return found.orElseThrow(() -> new AssertionError(missing));
    }
}
