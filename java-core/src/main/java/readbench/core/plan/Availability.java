package readbench.core.plan;

import java.util.Map;
import readbench.core.protocol.Description;
import readbench.core.protocol.StyleSupport;
import readbench.core.runtime.Code;
import readbench.report.model.Place;

/** What became of a runtime that was asked for. */
public sealed interface Availability {
    Place place();

    /** @param code how it offers each file of the user's that is in its language */
    record Ready(Place place, Description description, Map<Code, StyleSupport> code) implements Availability {
        public Ready(Place place, Description description) {
            this(place, description, Map.of());
        }
    }

    /** @param reason why, and how to get it */
    record Missing(Place place, String reason) implements Availability {}
}
