package readbench.report.analysis;

/** Where a case stands in a ranking. */
public enum Standing {
    BEST,
    /** It has the least figure, but some rival was not told apart from it. */
    BEST_SO_FAR,
    BASELINE,
    FASTER,
    SLOWER,
    SAME,
    UNDECIDED,
    /** The baseline has no such case. */
    UNMATCHED,
    ONE_RUN,
    /** It was still warming up. */
    UNSETTLED,
    /** Its reference was still warming up. */
    NO_VERDICT,
    TOO_SMALL
}
