// The logs that are recommended as evidence: sealed, signed and timed, as a live table writes them.
import { generateKeyPairSync, sign } from "node:crypto";
import { appendFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openTable } from "baccarat";
import { nodeCryptography } from "baccarat/node";
import { baccarat, baseline, race } from "./measure.mjs";

const COUPS = 100_000;
const SEATS = [
  { seat: 1, player: "P-1041", on: "banker", stake: 2500 },
  { seat: 2, player: "P-2277", on: "player", stake: 1000 },
  { seat: 3, player: "P-3580", on: "tie", stake: 500 },
];
const roundOf = (coup) => `R-${1_000_000 + coup}`;

/** OpenSSL signs several times faster than `createSigner`. */
function newSigner() {
  const { publicKey, privateKey } = generateKeyPairSync("ed25519");
  return {
    publicKey: Buffer.from(publicKey.export({ format: "jwk" }).x, "base64url").toString("hex"),
    sign: (message) => sign(null, Buffer.from(message), privateKey).toString("hex"),
  };
}

/** Plays a table with named players, a time on every command and a round on every coup. Returns its public key. */
export function writeEvidence(file, coups) {
  let clock = Date.parse("2026-03-01T12:00:00Z");
  const now = () => {
    clock += 7_013;
    return new Date(clock).toISOString();
  };
  const signer = newSigner();
  const table = openTable({
    seed: "bench",
    sealed: true,
    table: "T-07",
    dealer: "D-12",
    at: now(),
    signer,
    cryptography: nodeCryptography,
    keepEvents: false,
  });
  const textOf = (events) => events.map((event) => `${JSON.stringify(event)}\n`).join("");
  const send = (command) => textOf(table.send({ ...command, at: now() }).events);
  writeFileSync(file, textOf(table.events));
  for (const { seat, player } of SEATS) appendFileSync(file, send({ type: "join", seat, player }));
  for (let coup = 1; coup <= coups; coup++) {
    const bets = SEATS.map(({ seat, on, stake }) => send({ type: "bet", seat, on, stake }));
    appendFileSync(file, bets.join("") + send({ type: "deal", round: roundOf(coup) }));
  }
  appendFileSync(file, send({ type: "close" }));
  return signer.publicKey;
}

export function benchEvidence(folder, timeRatio, memory) {
  const log = join(folder, "evidence.jsonl");
  const key = ["--public-key", writeEvidence(log, COUPS)];
  const out = (name) => ["-o", join(folder, name), "--force"];
  const resting = {
    "`receipt`": ["receipt", log, ...key],
    "`replay --coup`": ["replay", log, "--coup", COUPS, ...key],
    "`report --coup`": ["report", log, "--coup", COUPS, ...out("evidence.html"), ...key],
    "`extract --coup`": ["extract", log, "--coup", COUPS, ...out("last-coup.jsonl"), ...key],
    "`find --round`": ["find", log, "--round", roundOf(COUPS), ...key],
    "`roads`": ["roads", log, "--json", ...key],
    "`what-if`": ["what-if", log, "--rules", "ez", "--summary", ...key],
    "`fairness`": ["fairness", log, "--json"],
    "`replay --json`, every coup": ["replay", log, "--json", ...key],
    "`replay`, every coup": ["replay", log, ...key],
  };
  const commands = [["verify", log, ...key], ["diff", log, log, ...key], ...Object.values(resting)];
  const [parsed, verified, compared, ...rested] = race(
    [baseline("parse-lines", log), ...commands.map((args) => baccarat(...args))],
    { keepOutput: false },
  );
  timeRatio("`verify`, 100,000 sealed, signed and timed coups, against `JSON.parse`", verified, parsed, 5);
  memory("`verify`, the same log", verified, 200);
  for (const [place, name] of Object.keys(resting).entries())
    timeRatio(`${name}, the same log, against \`JSON.parse\``, rested[place], parsed, 3);
  timeRatio(
    "`diff`, that log twice, against `JSON.parse` twice",
    compared,
    { seconds: 2 * parsed.seconds },
    3,
  );
  rmSync(log);
}
