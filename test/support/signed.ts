import { createHash, generateKeyPairSync, sign } from "node:crypto";
import { openTable } from "../../packages/engine/src/table/table.js";
import { nodeCryptography } from "../../packages/node/src/cryptography.js";
import { eventsOf, textOf } from "./forge.js";

export function newSigner() {
  const { publicKey, privateKey } = generateKeyPairSync("ed25519");
  return {
    publicKey: Buffer.from(publicKey.export({ format: "jwk" }).x, "base64url").toString("hex"),
    sign: (message) => sign(null, Buffer.from(message), privateKey).toString("hex"),
  };
}

/** The events of a sealed, signed and timed table that has closed. */
export function signedEvents(signer, coups, rules = undefined) {
  const table = openTable({ signer, rules, seed: "signed", sealed: true, cryptography: nodeCryptography });
  table.send({ type: "join", seat: 1, player: "P-1" });
  for (let coup = 1; coup <= coups; coup++) {
    const at = new Date(Date.UTC(2026, 2, 1, 0, coup)).toISOString();
    table.send({ type: "bet", seat: 1, on: "banker", stake: 500, at });
    table.send({ type: "deal", round: `R-${coup}`, at });
  }
  table.send({ type: "close" });
  return eventsOf(table.log());
}

/** The place among the events of the link that ends a coup. */
export function linkOf(events, coup) {
  const start = events.findIndex((event) => event.type === "coup.started" && event.coup === coup);
  return events.findIndex(({ type }, place) => type === "chain.linked" && place > start);
}

/** Chains and signs a log again, with `signerOf(coup)`. Written from the docs, not with the engine. */
export function resign(events, signerOf) {
  let [block, coup, log] = ["", 0, undefined];
  return events.map((original) => {
    const event = { ...original };
    if (event.type === "coup.started") coup = event.coup;
    if (event.type === "chain.linked") {
      event.hash = createHash("sha256").update(block).digest("hex");
      log ??= event.hash.slice(0, 16);
      event.signature = signerOf(coup).sign(`baccarat-link:${log}:${coup}:${event.hash}`);
      block = "";
    }
    block += textOf([event]);
    return event;
  });
}
