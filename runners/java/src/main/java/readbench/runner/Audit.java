package readbench.runner;

import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** What only the untimed pass records: each result's checksum, and the most operations in flight. */
final class Audit {
    private static final int LATE_MILLIS = 250;

    private final @Nullable StringJoiner items;
    private int inFlight;
    private int mostInFlight;
    private int crc;
    private int late;

    Audit(boolean itemize) {
        items = itemize ? new StringJoiner(",") : null;
    }

    synchronized void enter() {
        mostInFlight = Math.max(mostInFlight, ++inFlight);
    }

    synchronized void leave() {
        inFlight--;
    }

    synchronized void add(int file, long measure, int checksum) {
        crc += TallyShare.mix(file, (int) measure, checksum);
        if (items != null) {
            items.add(file + "," + measure + "," + Integer.toUnsignedString(checksum));
        }
    }

    synchronized void addLate() {
        late++;
    }

    /** Called when the pass has ended. */
    void write(Map<String, Object> result) throws InterruptedException {
        if (items != null) {
            Thread.sleep(LATE_MILLIS);
        }
        synchronized (this) {
            result.put("verify_crc", Integer.toUnsignedString(crc));
            result.put("verify_in_flight", mostInFlight);
            if (items != null) {
                result.put("verify_results", items);
                result.put("verify_late", late);
            }
        }
    }
}
