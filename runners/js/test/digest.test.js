// The expected values are those of docs/protocol.md, which the other runners' tests use too.
const assert = require("node:assert/strict");
const { test } = require("node:test");
const { computeDigest } = require("../digest.js");

test("an object has the digest of a map", () => {
  const tags = ["é", true, null, -1.5];
  assert.equal(computeDigest({ id: 7, tags }) >>> 0, 3855372375);
  assert.equal(computeDigest(new Map(Object.entries({ tags, id: 7n }))) >>> 0, 3855372375);
});

test("bytes, sets and special numbers are canonical", () => {
  assert.equal(computeDigest([Buffer.of(1, 255), new Set([2, 1]), Number.NaN, -0]) >>> 0, 1440138844);
});

test("cycles and functions are refused", () => {
  const cycle = [];
  cycle.push(cycle);
  assert.throws(() => computeDigest(cycle), /1000 levels/);
  assert.throws(() => computeDigest([() => {}]), /function/);
});
