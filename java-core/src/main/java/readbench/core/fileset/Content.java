package readbench.core.fileset;

import readbench.report.model.Word;

/** The characters of generated text, which is always UTF-8. Runtimes decode and store the three kinds differently. */
public enum Content implements Word {
    ASCII,
    /** Up to U+00FF, which Java and V8 still hold in one byte each. */
    LATIN1,
    /** Characters of one to four bytes. */
    MULTIBYTE
}
