import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openTable } from "baccarat";
import { writeEvidence } from "./evidence.mjs";
import { baccarat, race } from "./measure.mjs";

const [LOGS, COUPS] = [1_000, 80];

function writePlain(file, log) {
  const table = openTable({ seed: `bench ${log}`, table: `T-${log}` });
  const seats = ["banker", "player", "tie"].map((on, place) => ({ seat: place + 1, on, stake: 1000 }));
  for (const { seat } of seats) table.send({ type: "join", seat, player: `P-${seat === 1 ? 2277 : seat}` });
  for (let coup = 1; coup <= COUPS; coup++) {
    for (const bet of seats) table.send({ type: "bet", ...bet });
    table.send({ type: "deal", round: `R-${1_000_000 + coup}` });
  }
  table.send({ type: "close" });
  writeFileSync(file, table.log());
}

export function benchFind(folder, timeRatio) {
  benchKind(folder, timeRatio, "sealed, signed and timed", (file) => writeEvidence(file, COUPS));
  benchKind(folder, timeRatio, "plain", writePlain);
}

function benchKind(folder, timeRatio, kind, write) {
  const logs = mkdtempSync(join(folder, "find-"));
  for (let log = 0; log < LOGS; log++) write(join(logs, `${log}.jsonl`), log);
  const searches = {
    "for one round of each": ["--round", "R-1000040", "--json"],
    "a statement of 80,000 bets": ["--player", "P-2277", "--csv"],
  };
  const finds = Object.values(searches).map((flags) => baccarat("find", logs, ...flags));
  const [verified, ...found] = race([baccarat("verify", logs), ...finds], { keepOutput: false });
  for (const [place, what] of Object.keys(searches).entries())
    timeRatio(`\`find\`, 1,000 ${kind} logs, ${what}, against \`verify\``, found[place], verified, 1);
  rmSync(logs, { recursive: true });
}
