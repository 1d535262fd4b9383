/// <reference lib="es2024" />
// What Java computed, as PageData wrote it. Times are in nanoseconds and memory in MiB.

/**
 * @typedef {object} Estimate
 * @property {number} value
 * @property {number | null} low
 * @property {number | null} high
 *
 * @typedef {object} Figure One case by one metric.
 * @property {Estimate} centre
 * @property {number[]} runs
 * @property {string} text
 * @property {string} interval
 * @property {string[]} rates
 * @property {boolean} settled
 * @property {boolean} paired whether its points were taken in turns with the other cases'
 * @property {number[]} log the mean of its logarithms, that mean's variance, and the degrees of freedom;
 *   empty for a zero
 * @property {number[][]} points each a group or round, a logarithm and its variance
 * @property {Judged} overall among all of the workload's cases
 * @property {Judged | null} within among its runtime's
 *
 * @typedef {object} Judged
 * @property {number} against the index of its reference, or -1
 * @property {string} ratio with its interval
 * @property {string} difference
 * @property {string} verdict
 *
 * @typedef {object} Case
 * @property {number} index
 * @property {string} key its name in the address
 * @property {string} label
 * @property {string} runtime
 * @property {string} style
 * @property {string} name its style and concurrency
 * @property {boolean} tuned
 * @property {number} colour
 * @property {Record<string, Figure>} figures by metric
 * @property {{pass: number, ns: number}[]} warmup the first run's first pass and warm-up windows
 *
 * @typedef {object} Workload
 * @property {string} id
 * @property {string} name
 * @property {string} sentence
 * @property {string} metric its own
 * @property {string[]} advised the runtimes that have advice
 * @property {Record<string, number[]>} rankings case indexes by metric: everyday, then tuned, each best first
 * @property {Record<string, number>} links by metric, the case that joins the groups
 * @property {Record<string, number[]>} reach of a picked pair's interval in standard errors, by degrees of freedom
 *   from 1: within each runtime, and under "" across them
 * @property {{text: string, cases: number[]}[]} warnings
 * @property {Sweep} concurrency
 *
 * @typedef {object} Sweep
 * @property {string} title
 * @property {string} axis
 * @property {string} metric the one that its knees were found by
 * @property {string} per what each time is divided by; empty for nothing
 * @property {{label: string, divisor: number}[]} steps
 * @property {SweepCurve[]} curves
 *
 * @typedef {object} SweepCurve
 * @property {string} label
 * @property {number[][]} points each a step's position and a case's index
 * @property {number | null} knee a case's index
 * @property {number[]} candidates the cases that the knee lies among
 * @property {{step: number, label: string, cause: string}[]} failures
 *
 * @typedef {object} Claim
 * @property {string} suite
 * @property {string} text
 * @property {Estimate} published
 * @property {Estimate | null} measured
 * @property {string} publishedText
 * @property {string} measuredText
 * @property {string} verdict
 * @property {string} address of its measurement
 * @property {boolean} holds
 * @property {boolean} contradicted
 *
 * @typedef {object} Host
 * @property {string} label
 * @property {string[]} credits warnings, the machine and the versions
 * @property {string} baseline or empty
 * @property {string} reference what Java's verdicts are against, in words
 * @property {number} margin
 * @property {Record<number, Case>} cases the measured ones, by index
 * @property {Workload[]} workloads
 * @property {Sweep[]} series
 * @property {Claim[]} claims
 *
 * @typedef {object} Shared A workload that several hosts measured.
 * @property {number} reference a host's index
 * @property {string} caution
 * @property {number[][]} rows  for each case, its index on each host, or -1
 *
 * @typedef {object} Metric
 * @property {string} title
 * @property {string} noun the title within a sentence
 * @property {string} meaning
 * @property {boolean} bytes
 * @property {boolean} rate whether it is the cost of a whole pass
 * @property {string} less the verdict on a lower figure
 * @property {string} more
 *
 * @typedef {object} Data
 * @property {Record<string, Metric>} metrics
 * @property {Host[]} hosts
 * @property {Shared[]} shared
 */

/** @type {Data} */
export const data = JSON.parse(document.getElementById("data")?.textContent ?? "");
