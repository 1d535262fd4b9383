/**
 * Turns findings into sentences, for every format alike. All text is plain and may hold the user's words, so each
 * format escapes it.
 */
package readbench.report.words;
