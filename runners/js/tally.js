/** @param {number} index @param {number} a @param {number} b */
function mix(index, a, b) {
  let h = (Math.imul(index + 1, 0x9e3779b1 | 0) + a) | 0;
  h = (Math.imul(h ^ (h >>> 15), 0x85ebca6b | 0) + b) | 0;
  h = Math.imul(h ^ (h >>> 13), 0xc2b2ae35 | 0);
  return h ^ (h >>> 16);
}

/** The sample, with a job's xorshift rounds added. @param {number} index @param {number} sample @param {number} rounds */
function worked(index, sample, rounds) {
  if (rounds === 0) return sample;
  let w = index + 1;
  for (let round = 0; round < rounds; round++) {
    w ^= w << 13;
    w ^= w >>> 17;
    w ^= w << 5;
  }
  return (sample + w) | 0;
}

/** What one pass did. The fingerprint is kept signed, which engines hold in a register, and printed unsigned. */
class Tally {
  /** @param {number} work xorshift rounds per file */
  constructor(work) {
    this.work = work;
    this.files = 0;
    this.failures = 0;
    this.total = 0;
    this.fingerprint = 0;
    /** Receives values that are read only to force them, so that the compiler keeps the reads. */
    this.sink = 0;
  }

  /** @param {number} index @param {number} measure @param {number} sample */
  add(index, measure, sample) {
    this.addWorked(index, measure, worked(index, sample, this.work));
  }

  /** @param {number} index @param {number} measure @param {number} sample */
  addWorked(index, measure, sample) {
    this.files++;
    this.total += measure;
    this.fingerprint = (this.fingerprint + mix(index, measure, sample)) | 0;
  }

  toString() {
    return `${this.files},${this.failures},${this.total},${this.fingerprint >>> 0}`;
  }
}

exports.Tally = Tally;
exports.mix = mix;
exports.worked = worked;
