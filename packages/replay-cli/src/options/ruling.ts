import { LIMITS, type Ruleset, type RulingAction, type RulingRequest } from "@baccarat/engine";
import { InputError, parseAmount, parseEntry, parseNet, parseTime } from "@baccarat/text";
import { type Command, Option } from "commander";
import { inFlag, wholeNumber } from "./values.js";

export interface AmendFlags {
  readonly coup: number;
  readonly void?: boolean;
  readonly settle?: string;
  readonly repay?: string;
  readonly byRules?: boolean;
  readonly waive?: boolean;
  readonly letStand?: boolean;
  readonly uphold?: boolean;
  readonly reject?: boolean;
  readonly about?: string;
  readonly player?: string;
  readonly nth?: number;
  readonly by: string;
  readonly reason: string;
  readonly at?: string;
  readonly sign?: string;
  readonly json?: boolean;
}

const ACTIONS = [
  ["void", "void", "", "void the coup, and undo its payouts"],
  ["settle", "settle", " <seat:bet=net>", "set one bet's net gain or loss anew, as in 1:banker=-25"],
  ["by-rules", "byRules", "", "pay and take back all that the rules require"],
  ["repay", "repay", " <seat:bet=amount>", "record that this much of what is owed, either way, was repaid"],
  ["waive", "waive", "", "let a bettor keep an overpayment"],
  ["let-stand", "letStand", "", "let a bet that is left to the house stand in full"],
  ["uphold", "uphold", "", "record that the claim is upheld, with no money moved"],
  ["reject", "reject", "", "record that the claim is rejected"],
] as const satisfies readonly (readonly [RulingAction, keyof AmendFlags, string, string])[];

export function addActionOptions(command: Command): Command {
  for (const [action, key, value, help] of ACTIONS) {
    const others = ACTIONS.map(([, other]) => other).filter((other) => other !== key);
    command.addOption(new Option(`--${action}${value}`, help).conflicts(others));
  }
  return command
    .option("--about <seat:bet>", "the bet that a ruling is about, where more than one could be meant")
    .option("--player <id>", "whose bet it is, where a seat does not tell")
    .option("--nth <n>", "which of several bets that fit, counting from 1", wholeNumber(1));
}

function actionOf(flags: AmendFlags): RulingAction {
  const [action] = ACTIONS.find(([, key]) => flags[key] !== undefined) ?? [];
  if (action) return action;
  throw new InputError(
    "bad-flags",
    "Say what to do: --void, or --settle SEAT:BET=NET. Hands dealt elsewhere also take --by-rules, --repay, --waive, --let-stand, --uphold and --reject.",
  );
}

/** A flag that was given, and that only hands dealt elsewhere take. */
export function flagForRecords(flags: AmendFlags): string | undefined {
  const action = actionOf(flags);
  if (action !== "void" && action !== "settle") return `--${action}`;
  const picker = (["about", "player", "nth"] as const).find((key) => flags[key] !== undefined);
  return picker && `--${picker}`;
}

export function timeOfAmendment({ at }: AmendFlags): string {
  return at === undefined ? new Date().toISOString() : inFlag("--at", at, () => parseTime(at));
}

/** `SEAT:BET=AMOUNT`, or the amount alone. */
function parseSum(action: "settle" | "repay", text: string, ruleset: Ruleset) {
  const [, entry = "", sum = ""] = /^(?:(.*)=)?([^=]*)$/s.exec(text) ?? [];
  return inFlag(`--${action}`, text, () => ({
    entry: parseEntry(entry, ruleset),
    amount:
      action === "settle" ? parseNet(sum, ruleset) : parseAmount(sum, ruleset, LIMITS.stake * LIMITS.pays),
  }));
}

export function rulingRequestOf(flags: AmendFlags, ruleset: Ruleset): RulingRequest {
  const { coup, by, reason, player, nth } = flags;
  const action = actionOf(flags);
  const sum =
    action === "settle" || action === "repay" ? parseSum(action, flags[action] ?? "", ruleset) : undefined;
  const parts = [sum?.entry, parseEntry(flags.about ?? "", ruleset), player && { player }, nth && { nth }];
  const said = parts.flatMap((part) => Object.entries(part || {}));
  const about = Object.fromEntries(said);
  if (said.some(([field, value]) => about[field] !== value))
    throw new InputError("bad-flags", "The flags name two different bets. Name one.");
  const ruling = { coup, action, by, reason, at: timeOfAmendment(flags), amount: sum?.amount };
  return said.length ? { ...ruling, about } : ruling;
}
