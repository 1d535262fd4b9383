// What is particular to this runner. The conformance suite checks the answers of every runner.
const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const { test } = require("node:test");
const { readFields, writeFields } = require("../job.js");

const COUNT = 20;
const FILE_STYLES = ["sync", "callback", "promise", "await", "promisify"];

const folder = fs.mkdtempSync(`${os.tmpdir()}/readbench-js-`);
process.on("exit", () => fs.rmSync(folder, { recursive: true }));
const paths = Array.from({ length: COUNT }, (_, index) => `${folder}/${index}`);
for (const path of paths) fs.writeFileSync(path, "12345");
fs.writeFileSync(`${folder}/paths`, paths.map((path) => `${path}\0`).join(""));

function run(job, nodeFlags = []) {
  const plain = { task: "run", op: "read", concurrency: 4, paths: `${folder}/paths`, count: COUNT };
  writeFields(`${folder}/job`, { ...plain, latency_ms: 0, work: 0, ...job });
  execFileSync(process.execPath, [...nodeFlags, `${__dirname}/../runner.js`, `${folder}/job`, `${folder}/result`]);
  return readFields(`${folder}/result`);
}

test("values keep their backslashes and newlines", () => {
  const fields = { text: "a\\nb\n\\\\n=\\" };
  writeFields(`${folder}/fields`, fields);
  assert.equal(fs.readFileSync(`${folder}/fields`, "utf8"), "text=a\\\\nb\\n\\\\\\\\n=\\\\\n\n");
  assert.deepEqual(readFields(`${folder}/fields`), fields);
});

test("each style is described by its own source", () => {
  const result = run({ task: "describe" });
  assert.deepEqual(
    [...result.styles.split(","), "native"].sort(),
    fs
      .readdirSync(`${__dirname}/../styles`)
      .map((file) => file.replace(".js", ""))
      .sort(),
  );
  assert.match(result["style.await.source"], /^async function readEach/);
  assert.equal(result.version, process.versions.node);
});

test("before the first pass, only what it needs is loaded and nothing asynchronous has run", () => {
  fs.writeFileSync(
    `${folder}/spy.js`,
    `const started = [];
    require("node:async_hooks").createHook({ init: (_, type) => type === "PROMISE" || started.push(type) }).enable();
    const clock = process.hrtime.bigint;
    process.hrtime.bigint = () => {
      process.hrtime.bigint = clock;
      const loaded = Object.keys(require.cache).map((path) => path.split("/").pop());
      require("node:fs").writeFileSync(__dirname + "/seen", JSON.stringify({ started, loaded: loaded.sort() }));
      return clock();
    };`,
  );
  run({ style: "await", verify: true }, ["--require", `${folder}/spy.js`]);
  assert.deepEqual(JSON.parse(fs.readFileSync(`${folder}/seen`, "utf8")), {
    started: [],
    loaded: [
      "await.js",
      "case.js",
      "errors.js",
      "job.js",
      "measure.js",
      "pass.js",
      "read.js",
      "runner.js",
      "spy.js",
      "tally.js",
    ],
  });
});

test("ready falls between launch and exit", () => {
  const before = Date.now();
  const readyMs = Number(run({ style: "sync" }).ready_epoch_ns) / 1e6;
  assert.ok(before <= readyMs && readyMs <= Date.now());
});

test("reading resident memory is not part of start-up", () => {
  // Both clocks jump an hour while it is read.
  fs.writeFileSync(
    `${folder}/jump.js`,
    `const [{ rss }, { bigint }, { now }] = [process.memoryUsage, process.hrtime, Date];
    let jumpMs = 0;
    process.memoryUsage.rss = () => ((jumpMs = 3600e3), rss());
    process.hrtime.bigint = () => bigint() + BigInt(jumpMs * 1e6);
    Date.now = () => now() + jumpMs;`,
  );
  const result = run({ style: "sync" }, ["--require", `${folder}/jump.js`]);
  assert.ok(Number(result.ready_epoch_ns) / 1e6 <= Date.now());
});

for (const [unit, bytes] of Object.entries({ bytes: 1, KiB: 1024 })) {
  test(`on macOS, a maxRSS in ${unit} is reported in bytes`, () => {
    fs.writeFileSync(
      `${folder}/mac.js`,
      `Object.defineProperty(process, "platform", { value: "darwin" });
      const used = process.resourceUsage();
      process.resourceUsage = () => ({ ...used, maxRSS: 2 ** 30 / ${bytes} });`,
    );
    assert.equal(run({ style: "sync" }, ["--require", `${folder}/mac.js`]).peak_rss_bytes, `${2 ** 30}`);
  });
}

test("a version that is too old does not describe itself", () => {
  fs.writeFileSync(`${folder}/old.js`, `Object.defineProperty(process.versions, "node", { value: "18.9.1" });`);
  assert.match(
    run({ task: "describe" }, ["--require", `${folder}/old.js`]).error,
    /node 18.9.1 is too old: Readbench needs 18.14.0 or later/,
  );
});

test("a blocking wait stalls the loop for the whole pass", () => {
  const result = run({ style: "sync", latency_ms: 5, stall: true });
  assert.ok(Number(result.stall_ns) >= COUNT * 5e6);
});

for (const style of FILE_STYLES) {
  test(`${style}: files abandoned by a bail count in no tally`, () => {
    const result = run({
      style,
      concurrency: COUNT,
      latency_ms: 1,
      fail: Object.keys(paths),
      bail: true,
      verify: true,
    });
    assert.equal(result.tally, "0,1,0,0");
    assert.equal(result.verify_tally, `0,${COUNT},0,0`);
  });

  test(`${style}: an error while listing is the whole result`, () => {
    const result = run({ style, walk: true, root: `${folder}/missing` });
    assert.deepEqual(Object.keys(result), ["error", "error_code"]);
    assert.equal(result.error_code, "ENOENT");
  });
}

for (const style of ["object-keys", "map-size"]) {
  test(`${style}: the answer comes from the collection`, () => {
    const total = (keys) => run({ style, op: "truthiness", concurrency: 1, keys }).tally.split(",")[2];
    assert.deepEqual([total(0), total(3)], ["0", `${COUNT}`]);
  });
}
