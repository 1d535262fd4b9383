package readbench.report.model;

/** What is done with each file. The core's {@code FileAnswer} gives each operation's right answer. */
public enum Operation implements Word {
    READ("Read %s", "bytes", Input.BYTES, false, 0.5),
    TEXT("Read %s as UTF-8 text", "characters", Input.TEXT, false, 1),
    JSON("Read and parse %s as JSON", "characters in strings", Input.JSON, true, 10),
    HASH("Read %s and hash each with SHA-256", "hex digits", Input.BYTES, true, 2),
    STAT("Get the sizes of %s", "bytes", Input.NAME, false, 0),
    LIST("List a tree of %s", "in total", Input.TREE, false, 0),
    COPY("Copy %s", "in total", Input.BYTES, false, 1),
    EMPTY_PROMISES("Resolve %s with no I/O", "in total", Input.NONE, false, 0),
    TRUTHINESS("Test a collection of %s", "in total", Input.NONE, false, 0);

    /** What an operation needs of each file. */
    public enum Input {
        /** No file: it is a control. */
        NONE,
        /** Only the root folder, all of which it lists. */
        TREE,
        NAME,
        BYTES,
        TEXT,
        JSON
    }

    private final String sentence;
    private final String unit;
    private final Input input;
    private final boolean computes;
    private final double nanosPerByte;

    Operation(String sentence, String unit, Input input, boolean computes, double nanosPerByte) {
        this.sentence = sentence;
        this.unit = unit;
        this.input = input;
        this.computes = computes;
        this.nanosPerByte = nanosPerByte;
    }

    /** @param object such as "1,000 files of 4 KiB" */
    public String sentence(String object) {
        return sentence.replace("%s", object);
    }

    /** What its total counts. */
    public String unit() {
        return unit;
    }

    public Input input() {
        return input;
    }

    /** Whether much of its time can go to what it does with the bytes. */
    public boolean computes() {
        return computes;
    }

    /** A typical cost, for the first estimate of a run's length. */
    public double nanosPerByte() {
        return nanosPerByte;
    }

    public boolean usesFiles() {
        return input != Input.NONE;
    }

    public boolean opensFiles() {
        return input == Input.BYTES || decodes();
    }

    /** Whether it takes only some contents. */
    public boolean decodes() {
        return input == Input.TEXT || input == Input.JSON;
    }

    public boolean listsTree() {
        return input == Input.TREE;
    }

    public boolean takesJson() {
        return input == Input.JSON;
    }
}
