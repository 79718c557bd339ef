import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { writeEvidence } from "./evidence.mjs";
import { baccarat, race } from "./measure.mjs";

const [LOGS, COUPS] = [1_000, 80];

export function benchFind(folder, timeRatio) {
  const logs = mkdtempSync(join(folder, "find-"));
  for (let log = 0; log < LOGS; log++) writeEvidence(join(logs, `${log}.jsonl`), COUPS);
  const searches = {
    "for one round of each": ["--round", "R-1000040", "--json"],
    "for a player who bets on every coup, as a statement": ["--player", "P-2277", "--csv"],
  };
  const finds = Object.values(searches).map((flags) => baccarat("find", logs, ...flags));
  const [verified, ...found] = race([baccarat("verify", logs), ...finds], { keepOutput: false });
  for (const [place, what] of Object.keys(searches).entries())
    timeRatio(
      `\`find\`, 1,000 sealed, signed and timed logs, ${what}, against \`verify\``,
      found[place],
      verified,
      1,
    );
  rmSync(logs, { recursive: true });
}
