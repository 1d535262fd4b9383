package readbench.core.fileset;

/** Why one of the user's files is not measured. The words follow a count, and name no path, since reports show them. */
enum LeftOut {
    LINK("symbolic link"),
    SPECIAL("pipe, socket or device"),
    KERNEL("made up by the kernel"),
    UNREADABLE("unreadable"),
    NAME("name is not valid UTF-8"),
    MISSING("not found"),
    FOLDER("a folder"),
    NOT_UTF8("not valid UTF-8"),
    NOT_JSON("not valid JSON"),
    JSON_LIMIT("JSON beyond a parser's limits");

    private final String words;

    LeftOut(String words) {
        this.words = words;
    }

    String words() {
        return words;
    }
}
