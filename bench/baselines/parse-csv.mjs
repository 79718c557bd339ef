// Streams a CSV file through papaparse, the audit's own CSV library, and only counts the records that it makes.
import { createReadStream } from "node:fs";
import { createRequire } from "node:module";

const Papa = createRequire(new URL("../../packages/records/", import.meta.url))("papaparse");

let rows = 0;
Papa.parse(createReadStream(process.argv[2], "utf8"), {
  header: true,
  step: () => rows++,
  complete: () => console.log(rows),
});
