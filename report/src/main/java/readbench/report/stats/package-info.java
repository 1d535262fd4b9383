/**
 * Statistics on the logarithms of run figures, since noise in timings multiplies. A run is one sample; the passes
 * within it never are. Nothing here does I/O or knows what a case is.
 */
package readbench.report.stats;
