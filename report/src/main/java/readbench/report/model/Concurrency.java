package readbench.report.model;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;

/** The most operations in flight: a number, {@code all}, or {@code auto} for a style that picks its own. */
public record Concurrency(int limit) implements Comparable<Concurrency> {
    public static final Concurrency AUTO = new Concurrency(0);
    public static final Concurrency ONE = new Concurrency(1);
    public static final Concurrency ALL = new Concurrency(Integer.MAX_VALUE);

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public static Concurrency fromJson(Object value) {
        return switch (value.toString()) {
            case "all" -> ALL;
            case "auto" -> AUTO;
            default -> new Concurrency(Integer.parseInt(value.toString()));
        };
    }

    @JsonValue
    public Object toJson() {
        return numeric() ? limit : toString();
    }

    public boolean numeric() {
        return !equals(ALL) && !equals(AUTO);
    }

    /** Such as "16 at once". */
    public String phrase() {
        return equals(ONE) ? "1 at a time" : this + " at once";
    }

    @Override
    public int compareTo(Concurrency other) {
        return Integer.compare(limit, other.limit);
    }

    @Override
    public String toString() {
        return equals(ALL) ? "all" : equals(AUTO) ? "auto" : Integer.toString(limit);
    }
}
