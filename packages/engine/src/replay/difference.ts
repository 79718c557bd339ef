import { quote } from "../base/input-error.js";
import type { LogEvent } from "../log/events.js";
import { showAmount } from "../rules/money.js";
import type { Ruleset } from "../rules/ruleset.js";
import { describeEvent } from "./narrate.js";
import type { Aspect } from "./verdict.js";

export interface Difference {
  readonly aspect: Aspect;
  readonly code: string;
  readonly message: string;
}

export function outOfSequence(expected: number, recorded: number): Difference {
  const numbers = `Expected event ${expected}, recorded event ${recorded}.`;
  return recorded > expected
    ? {
        aspect: "chain",
        code: "missing-line",
        message: `A line is missing here, or has been moved. ${numbers}`,
      }
    : {
        aspect: "chain",
        code: "repeated-line",
        message: `This line is a repeat, or has been moved here. ${numbers}`,
      };
}

/** The fields on which two events of one type differ. */
export function differingFields(one: object, other: object): string[] {
  const value = (event: object, key: string) => JSON.stringify((event as Record<string, unknown>)[key]);
  return Object.keys({ ...one, ...other }).filter((key) => value(one, key) !== value(other, key));
}

function classify(expected: LogEvent, recorded: LogEvent): [Aspect, code: string, headline: string] {
  if (expected.type === "command.refused")
    return ["rules", "should-refuse", "The rules refuse this command, in this way."];
  if (recorded.type === "command.refused")
    return ["rules", "should-accept", "A command was refused that the rules accept."];
  if (expected.type !== recorded.type)
    return ["rules", "wrong-event", "The rules call for something else here."];
  const differs = (field: string) => differingFields(expected, recorded).includes(field);
  switch (expected.type) {
    case "card.dealt":
      if (differs("hand")) return ["rules", "wrong-hand", "This card went to the wrong hand."];
      return ["shuffle", "wrong-card", "This is not the card that the shoe held."];
    case "shoe.burned":
      return [
        differs("turned") ? "shuffle" : "rules",
        "wrong-burn",
        "This is not the burn that the shoe gives.",
      ];
    case "shoe.opened":
      return ["shuffle", "wrong-shoe", "This is not the shoe that the seed and the rules give."];
    case "draw.decided":
      if (differs("action") && !differs("hand"))
        return ["rules", `${expected.hand}-should-${expected.action}`, "This breaks the third-card rules."];
      break;
    case "natural.checked":
    case "coup.decided":
      if (differs("winner")) return ["rules", "wrong-winner", "The wrong winner is named."];
      if (differs("playerTotal") || differs("bankerTotal"))
        return ["rules", "wrong-total", "A total does not match the cards."];
      break;
    case "bet.placed":
      if (differs("total"))
        return ["rules", "wrong-stake", "This stake does not agree with the seat's whole stake on the bet."];
      break;
    case "bet.settled":
    case "bet.adjusted":
      if (differs("stake"))
        return ["rules", "wrong-stake", "The stake that is settled is not the stake that was placed."];
      if (differs("seat") || differs("on"))
        return ["rules", "wrong-bet", "The bet that is settled is not the bet that was placed."];
      return ["rules", "wrong-payout", "This is not what the bet pays."];
    case "chain.linked":
      return [
        "chain",
        "broken-chain",
        "This hash does not match the lines since the last one, so it or one of them was changed.",
      ];
  }
  return ["rules", "wrong-event", "This is not what the rules give."];
}

const AMOUNTS = ["stake", "net", "before", "balance", "returned", "bankroll"];

/** One field of an event. An amount is in major units, as in the sentences beside it. */
function showField(event: LogEvent, key: string, ruleset: Ruleset): string {
  const value = (event as Record<string, unknown>)[key] ?? null;
  const isAmount = AMOUNTS.includes(key) || (event.type === "bet.placed" && key === "total");
  return isAmount && typeof value === "number" ? showAmount(value, ruleset) : quote(value);
}

/** How a recorded event departs from the one that the rules give: in words, then field by field. */
export function describeDifference(expected: LogEvent, recorded: LogEvent, ruleset: Ruleset): Difference {
  if (expected.seq !== recorded.seq) {
    const difference = outOfSequence(expected.seq, recorded.seq);
    return {
      ...difference,
      message: `${difference.message} It should say: ${describeEvent(expected, ruleset)}`,
    };
  }
  const [aspect, code, headline] = classify(expected, recorded);
  const said = [describeEvent(expected, ruleset), describeEvent(recorded, ruleset)];
  const value = (event: LogEvent, key: string) => showField(event, key, ruleset);
  const fields = (expected.type === recorded.type ? differingFields(expected, recorded) : []).map(
    (key) => `"${key}" should be ${value(expected, key)}, not ${value(recorded, key)}.`,
  );
  const sides =
    said[0] === said[1] || (expected.type === "chain.linked" && fields.length)
      ? []
      : [`Expected: ${said[0]}`, `Recorded: ${said[1]}`];
  return {
    aspect,
    code,
    message: [headline, ...sides, ...(fields.length ? [`In the log, ${fields.join(" ")}`] : [])].join(" "),
  };
}
