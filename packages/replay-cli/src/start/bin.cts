#!/usr/bin/env node
// `explain` is typed hand after hand, so its start-up is all of its time. It has a small bundle of its own, which
// the build has already compiled. V8 ignores that cache if it came from another version of Node. This file is
// CommonJS, which spares Node from starting its module loader.
if (process.argv[2] === "explain") {
  const { readFileSync } = require("node:fs") as typeof import("node:fs");
  const { Script } = require("node:vm") as typeof import("node:vm");
  const filename = `${__dirname}/explain-alone.js`;
  const cachedData = readFileSync(`${filename}.cache`);
  new Script(readFileSync(filename, "utf8"), { filename, cachedData }).runInThisContext()(require);
} else {
  const bundle: string = "./any-command.mjs";
  void import(bundle);
}
