package readbench.report.analysis;

/** A time in forms that compare across workloads. For a control, a file is a repeat and there are no bytes. */
public record Throughput(double nsPerFile, double filesPerSecond, double bytesPerSecond) {}
