import { describe, expect, it } from "vitest";
import { rechain, textOf } from "../../../../test/support/forge.js";
import { linkOf, newSigner, resign, signedEvents } from "../../../../test/support/signed.js";
import { nodeCryptography as cryptography } from "../../../node/src/cryptography.js";
import { LogReader, readLog } from "../history/log-reader.js";
import { Timeline } from "../history/timeline.js";
import { restoreTable } from "./restore.js";
import { Verifier, verifyLog } from "./verifier.js";

// More than one stretch of links.
const COUPS = 140;
const [house, forger] = [newSigner(), newSigner()];
const options = { publicKey: house.publicKey, cryptography };
const events = signedEvents(house, COUPS);
const log = textOf(events);
const rest = (text, more = {}) => readLog(text, () => {}, { ...options, ...more });
const changed = (place, change, from = events) => from.with(place, { ...from[place], ...change });
const FALSE_SIGNATURE = { signature: forger.sign("something else") };
const signedFrom = (first) => resign(events, (coup) => (coup < first ? house : forger));

function asked(run) {
  const messages = [];
  const verifySignature = (key, message, signature) =>
    messages.push(message) && cryptography.verifySignature(key, message, signature);
  run({ ...options, cryptography: { ...cryptography, verifySignature } });
  return messages;
}

describe("resting on the last signature", () => {
  it("checks a few signatures, the last among them, where verifyLog checks all", () => {
    expect(asked((counted) => verifyLog(log, counted))).toHaveLength(COUPS + 2);
    const few = asked((counted) => rest(log, counted));
    expect(few.length).toBeLessThan(5);
    expect(few.at(-1)).toContain(`:${COUPS}:${events.at(-1).hash}`);
  });

  it("says so, and does not say that every link is signed", () => {
    const codes = ({ established }) => established.signature.grounds.map(({ code }) => code);
    expect(rest(log)).toMatchObject({ ok: true, restsOnLastSignature: true, unchecked: [] });
    expect(codes(rest(log))).toEqual(["last-signed-by-given-key", "rests-on-last-signature"]);
    expect(codes(rest(log, { publicKey: undefined }))).toEqual([
      "signed-by-own-key",
      "rests-on-last-signature",
    ]);
    expect(verifyLog(log, { ...options, signatures: "last" })).toEqual(rest(log));
    expect(verifyLog(log, options)).not.toHaveProperty("restsOnLastSignature");
  });

  it("leaves the lines after a live log's last link unsigned", () => {
    const { ok, unchecked, established } = rest(textOf(events.slice(0, linkOf(events, 70) + 3)), {
      live: true,
    });
    expect([ok, unchecked.includes("signature")]).toEqual([true, true]);
    expect(established.signature.grounds.at(-1)).toEqual({ code: "uncovered", lines: 2 });
  });

  // The ends of the log, and of its first stretch.
  describe.each([1, 127, 128, 129, COUPS])("at coup %i", (coup) => {
    const link = linkOf(events, coup);
    const start = events.findIndex((event) => event.type === "coup.started" && event.coup === coup);
    const card = events.findIndex(({ type }, place) => type === "card.dealt" && place > start);
    const suit = events[card].card[1] === "S" ? "H" : "S";
    const forged = signedFrom(coup);
    const FORGERIES = {
      "a false signature": [() => changed(link, FALSE_SIGNATURE), link],
      "a false signature, chained again": [() => rechain(changed(link, FALSE_SIGNATURE)), link],
      "a missing signature": [() => rechain(changed(link, { signature: undefined })), link],
      "a signature that is not hex": [() => rechain(changed(link, { signature: "z".repeat(128) })), link],
      "another key from there on": [() => forged, link],
      "another key, and then a cut": [() => forged.slice(0, link + 2), link],
      "another key, and the true last link": [() => forged.with(-1, events.at(-1)), link],
      "another key for one link, in the true chain": [() => events.with(link, forged[link]), link],
      "a changed round": [() => changed(start, { round: "R-0" }), link],
      "a changed round, chained again": [() => rechain(changed(start, { round: "R-0" })), link],
      "a changed suit, chained again": [
        () => rechain(changed(card, { card: events[card].card[0] + suit })),
        card,
      ],
    };

    it.each(Object.entries(FORGERIES))("meets %s where verifyLog does", (_, [forge, place]) => {
      const text = textOf(forge());
      const { restsOnLastSignature, ...verdict } = verifyLog(text, {
        ...options,
        live: true,
        signatures: "last",
      });
      expect(verdict).toMatchObject({ ok: false, problems: [{ line: place + 1 }] });
      expect(verdict).toEqual(verifyLog(text, { ...options, live: true }));
    });
  });

  it("finds a forgery in format 2 as well", () => {
    const later = signedEvents(house, 5, { commission: "end-of-shoe" });
    const link = linkOf(later, 2);
    expect([later[0].format, rest(textOf(later)).restsOnLastSignature]).toEqual([2, true]);
    for (const forged of [
      changed(link, FALSE_SIGNATURE, later),
      rechain(changed(link, FALSE_SIGNATURE, later)),
    ])
      expect(rest(textOf(forged)).problems).toMatchObject([{ code: "bad-signature", line: link + 1 }]);
  });

  it("shows no step past a forgery as checked, even before the log is all read", () => {
    const link = linkOf(events, 30);
    const timeline = new Timeline(textOf(signedFrom(30)), options);
    timeline.read(link + 50);
    expect([link - 1, link, link + 40].map((place) => timeline.frameAt(place).isChecked)).toEqual([
      true,
      false,
      false,
    ]);
  });

  it("passes a false signature that the house itself signed over, unless that one is needed", () => {
    const text = textOf(resign(events, (coup) => (coup === 30 ? forger : house)));
    const problems = [{ code: "bad-signature", line: linkOf(events, 30) + 1 }];
    expect(rest(text)).toMatchObject({ ok: true, restsOnLastSignature: true });
    expect(rest(text, { signedCoup: 30 }).problems).toMatchObject(problems);
    expect(verifyLog(text, options).problems).toMatchObject(problems);
    expect(() => restoreTable(text, { signer: house, cryptography })).toThrow(
      expect.objectContaining({ code: "faulty-log" }),
    );
  });

  it("checks every signature of a log whose lines were spelt anew", () => {
    const spaced = log.replaceAll('"seq":', '"seq": ');
    expect(rest(spaced)).toEqual(verifyLog(log, options));
  });

  it("reads only so far ahead", () => {
    let read = 0;
    function* endless() {
      yield* log.split("\n", 3);
      for (;;) yield `${"x".repeat(999)}${read++ % 10}`;
    }
    expect(new LogReader(endless(), options, () => {}).step()).toBe(true);
    expect(read).toBeLessThan(1_000);
  });
});

it("foresees each signature after the first, just as it is then asked about", () => {
  const foreseen = [];
  const messages = asked((counted) => {
    const verifier = new Verifier(log, { ...counted, foresee: (_, message) => foreseen.push(message) });
    while (verifier.step());
  });
  expect(foreseen).toEqual(messages.slice(1));
});
