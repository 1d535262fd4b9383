// Importing this starts the ES module loader, so that every case has the same set-up as code that is an ES module.
import "node:fs";
import "node:fs/promises";
