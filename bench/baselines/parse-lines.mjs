// Reads a file and calls JSON.parse on each line. It splits chunks itself, which is faster than readline.
import { createReadStream } from "node:fs";

let rest = "";
let events = 0;
for await (const chunk of createReadStream(process.argv[2], "utf8")) {
  const lines = (rest + chunk).split("\n");
  rest = lines.pop();
  for (const line of lines) if (JSON.parse(line).seq) events++;
}
console.log(events);
