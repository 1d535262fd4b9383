const fs = require("node:fs");
const promises = require("node:fs/promises");
const { promisify } = require("node:util");
const { folder, see, describeError, observe } = require("./observe.js");

const forms = {
  sync: async (name, ...values) => fs[`${name}Sync`](...values),
  callback: (name, ...values) => promisify(fs[name])(...values),
  promise: (name, ...values) => promises[name](...values),
};

const at = (name) => `${folder}/${name}`;
const bytes = (buffer) => [buffer instanceof Uint8Array, buffer.length, [...buffer], buffer.toString()];
const entries = (list) => list.map((entry) => `${entry.name} ${entry.isFile()} ${entry.isDirectory()}`).sort();

async function attempt(label, promise, show = (value) => value) {
  see(label, await promise.then(show, describeError));
}

observe(async () => {
  const bad = ["missing", "folder", "plain/below", "loop", "x".repeat(300), "locked", "(Too many open files)"];
  for (const [form, call] of Object.entries(forms)) {
    for (const name of ["plain", "empty", "bom", "malformed", "naïve 文 😀\n'", "link", ...bad]) {
      await attempt(`${form} read ${name}`, call("readFile", at(name)), bytes);
      await attempt(`${form} text ${name}`, call("readFile", at(name), "utf8"));
    }
    for (const name of ["", "folder", "missing", "plain"]) {
      await attempt(`${form} list ${name}`, call("readdir", at(name), { withFileTypes: true }), entries);
      await attempt(`${form} names ${name}`, call("readdir", at(name)), (names) => names.sort());
    }
    for (const from of ["bom", "plain", "link", "missing"]) {
      await attempt(`${form} copy ${from}`, call("copyFile", at(from), at("copy")));
      see("copied", fs.readFileSync(at("copy"), "utf8"));
    }
    await attempt(`${form} copy into nothing`, call("copyFile", at("plain"), at("missing/copy")));
    await attempt(`${form} open missing`, call("open", at("missing"), "r"));
    fs.rmSync(at("copy"));
    fs.rmSync(at("copy"), { force: true });
    await attempt("removed", call("readFile", at("copy")));
  }

  for (const form of ["sync", "callback"]) {
    const fd = await forms[form]("open", at("plain"), "r");
    await attempt(`${form} fsync`, forms[form]("fsync", fd));
    await attempt(`${form} close`, forms[form]("close", fd));
    await attempt(`${form} fsync closed`, forms[form]("fsync", fd));
  }
  const handle = await promises.open(at("plain"), "r");
  await attempt("handle sync", handle.sync());
  await attempt("handle close", handle.close());

  see("no error is null", await new Promise((resolve) => fs.readFile(at("plain"), (error) => resolve(error))));
  fs.readFileSync(at("plain"))[0] = 0;
  see("each read has its own bytes", fs.readFileSync(at("plain"))[0]);
  await attempt(
    "module",
    (async () => require("./missing.js"))().catch((error) => error.code),
  );
  see("one module object", require("./observe.js") === require(`${__dirname}/../js/observe.js`));
});
