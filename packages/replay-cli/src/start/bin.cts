#!/usr/bin/env node
// `explain` is typed hand after hand, so its start-up is all of its time. It has a small bundle of its own. This
// file is CommonJS, which spares Node from starting its module loader.
const bundles: Record<"explain" | "any", string> = {
  explain: "./explain-alone.js",
  any: "./any-command.mjs",
};
if (process.argv[2] === "explain") require(bundles.explain);
else void import(bundles.any);
