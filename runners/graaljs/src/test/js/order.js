const fs = require("node:fs");
const { folder, see, observe } = require("./observe.js");

const plain = `${folder}/plain`;

/** Starts from a read's callback, where Node's order is fixed, and waits for `count` notes. */
function order(count, start) {
  const notes = [];
  return new Promise((resolve) =>
    fs.readFile(plain, () => start((note) => notes.push(note) === count && resolve(notes))),
  );
}

observe(async () => {
  const phases = await order(5, (note) => {
    setTimeout(note, 0, "timer");
    setImmediate(note, "immediate");
    Promise.resolve()
      .then(() => note("microtask"))
      .then(() => note("its microtask"));
    note("now");
  });
  see("phases", phases);

  const timers = await order(3, (note) => {
    setTimeout(note, 200, "late");
    setTimeout(note, 1, "first");
    setTimeout(note, 1, "second");
  });
  see("timers", timers);

  const schedulers = { timer: (f) => setTimeout(f, 1), immediate: setImmediate, read: (f) => fs.readFile(plain, f) };
  for (const [name, schedule] of Object.entries(schedulers)) {
    const notes = await order(7, (note) => {
      for (let i = 0; i < 3; i++) schedule(() => Promise.resolve(note("callback")).then(() => note("microtask")));
      note("scheduled");
    });
    see(`microtasks between ${name} callbacks`, notes);
  }

  for (const [name, schedule] of Object.entries(schedulers)) {
    let fired = false;
    setTimeout(() => {
      fired = true;
    }, 5);
    await new Promise(function again(resolve) {
      schedule(() => (fired ? resolve() : again(resolve)));
    });
    see(`a timer fires among endless ${name} callbacks`, fired);
  }

  const before = process.hrtime.bigint();
  const outcome = Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
  see("wait", [outcome, process.hrtime.bigint() - before >= 20_000_000n]);
});
