import fc from "fast-check";
import { expect, it } from "vitest";
import {
  BANKER_WINS,
  EXTRA_CARD,
  logOf,
  NO_CARDS,
  PLAYER_WINS,
  TIE,
} from "../../../../test/support/recorded.js";
import { resolveRules, verifyLog } from "../../../library/src/index.js";
import { describeEvent } from "../../../text/src/describe/events.js";
import { rulingOf } from "../../../text/src/describe/ruling.js";
import { english } from "../../../text/src/english.js";
import { readCoups } from "../history/coups.js";
import { Auditor } from "./auditor.js";
import { UNKNOWN_BET } from "./record.js";

const oneOf = fc.constantFrom;
const maybe = (...values) => oneOf(undefined, undefined, ...values);
const rarely = maybe(undefined, undefined, true);
const purse = { seat: oneOf(1, 2), player: maybe("Chan"), currency: maybe("HKD") };

const bets = fc.record({
  ...purse,
  on: oneOf("banker", "banker", "player", "tie", "player-pair", "lucky-6", UNKNOWN_BET),
  stake: oneOf(0, 10, 100, 100, 9000),
  net: maybe(-100, 0, 9, 95, 100),
  at: maybe("2026-03-01T21:00:45", "2026-03-01T21:00:00Z"),
  late: rarely,
  refunded: rarely,
  repeated: rarely,
});

const records = fc
  .tuple(
    oneOf(PLAYER_WINS, BANKER_WINS, TIE, EXTRA_CARD, NO_CARDS, { player: ["7H", "KS"], banker: ["9C"] }),
    fc.record({
      winner: maybe("player", "banker", "tie"),
      playerTotal: maybe(0, 7, 12),
      bankerTotal: maybe(6, 9),
      shoe: maybe("a", "b"),
      closedAt: maybe("2026-03-01T21:00:20"),
      wholeStakes: maybe(true),
      bets: fc.array(bets, { maxLength: 4 }),
      collections: fc.array(fc.record({ ...purse, amount: oneOf(5, 25) }), { maxLength: 1 }),
    }),
  )
  .map(([hands, rest]) => ({ ...hands, ...rest }));

const rulesets = oneOf(
  resolveRules("no-commission"),
  resolveRules({ extends: "punto-banco", commission: "end-of-shoe", limits: { min: 20, max: 5000 } }),
  resolveRules({ extends: "punto-banco", misdeals: { "extra-card": "stands", "missing-card": "stands" } }),
);

it("finds in the log of any record just what judging it found, and can word it all", {
  tags: "sweep",
}, () => {
  const property = fc.property(
    fc.array(records, { minLength: 1, maxLength: 4 }),
    rulesets,
    (hands, ruleset) => {
      const auditor = new Auditor(ruleset);
      const judged = hands.map((record) => auditor.judge(record).judgement);
      const found = [
        ...judged.flatMap(({ findings }) => findings),
        ...auditor.finish().flatMap(({ finding }) => finding ?? []),
      ];
      const log = logOf(hands, ruleset);
      expect(verifyLog(log).problems.map(({ code }) => code)).toEqual(found.map(({ code }) => code));
      for (const [place, coup] of [...readCoups(log)].entries()) {
        const { judgement, headline, points, money, balances, unchecked } = rulingOf(english, coup);
        const differences = ({ claims }) => claims.map(({ difference }) => difference);
        expect(differences(judgement)).toEqual(differences(judged[place]));
        // Money that is out is never without a finding.
        if (differences(judgement).some(Boolean)) expect(judgement.stands).toBe(false);
        const events = coup.events.map((event) => describeEvent(english, event, ruleset));
        expect(JSON.stringify([headline, points, money, balances, unchecked, events])).not.toMatch(
          /undefined|NaN|""\}/,
        );
      }
    },
  );
  fc.assert(property, { seed: 14, numRuns: 200 });
});
