// Runs a bundle once, with the arguments after its path, and saves V8's code for every function that was used.
const { readFileSync, writeFileSync } = require("node:fs");
const { Script } = require("node:vm");

const [filename] = process.argv.splice(2, 1);
const script = new Script(readFileSync(filename, "utf8"), { filename });
process.on("exit", () => writeFileSync(`${filename}.cache`, script.createCachedData()));
script.runInThisContext()(require);
