#!/usr/bin/env node
// These are run again and again on little input, so that start-up is much of their time. Each has a bundle of only
// what it uses. This file is CommonJS, which spares Node from starting its module loader.
const alone = ["explain", "verify", "simulate"].find((name) => name === process.argv[2]);
const bundle = alone ? `./${alone}-alone.js` : "./any-command.mjs";
if (alone) require(bundle);
else void import(bundle);
