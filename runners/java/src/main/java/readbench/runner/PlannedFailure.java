package readbench.runner;

/** What the operation throws for a file that the job says must fail. */
final class PlannedFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    private PlannedFailure(int file) {
        super("planned failure of file " + file);
    }

    /** Declared as its supertype, so that verifying a caller does not load this class. */
    static RuntimeException of(int file) {
        return new PlannedFailure(file);
    }
}
