import type { Ruleset } from "@baccarat/engine";
import { InputError, type Mistake, quote, type TypedBet } from "@baccarat/text";
import { bySeat } from "./seats.js";
import { inFlag, parseBetName, parseSeat, parseSeatBet } from "./values.js";

export interface BetFlags {
  readonly bet?: string[];
  readonly paid?: string[];
  readonly betAt?: string[];
  readonly late?: string[];
  readonly bettor?: string[];
}

/** The flags that say more of a bet, by the field that each fills. */
const FLAGS = { paid: "paid", at: "bet-at", late: "late" } as const;
type Field = keyof typeof FLAGS;

/** A bet, with the values of the flags that it came from, for naming in an error. */
export type FlaggedBet = TypedBet & { readonly flags: { bet: string } & { [Name in Field]?: string } };

export function flagBehind({ flags }: FlaggedBet, field: Mistake["field"]): string {
  return field === "paid" || field === "at"
    ? `${FLAGS[field]} ${quote(flags[field])}`
    : `bet ${quote(flags.bet)}`;
}

function parseDetail(
  field: Field,
  text: string,
  ruleset: Ruleset,
): Pick<TypedBet, "seat" | "on"> & { value: string } {
  if (field === "paid") {
    const { seat, on, amount } = parseSeatBet("--paid", text, ruleset, String);
    return { seat, on, value: amount };
  }
  return inFlag(`--${FLAGS[field]}`, text, () => {
    // A bet's label may hold either mark, and a time holds no "=".
    const pattern = field === "late" ? /^([^:=]*):(.*)$/s : /^([^:=]*):(.*)=(.*)$/s;
    const [, seat, on, value = "yes"] = pattern.exec(text) ?? [];
    if (on !== undefined) return { seat: parseSeat(seat as string), on: parseBetName(on, ruleset), value };
    const form = field === "late" ? "SEAT:BET, as in 1:banker" : "SEAT:BET=TIME, as in 1:banker=21:04:45";
    throw new InputError("bad-bet", `Write it as ${form}.`);
  });
}

function addDetail(bets: FlaggedBet[], field: Field, text: string, ruleset: Ruleset): void {
  const { seat, on, value } = parseDetail(field, text, ruleset);
  const refuse = (why: string) => new InputError("bad-flags", `--${FLAGS[field]} ${quote(text)}: ${why}`);
  const same = bets.filter((bet) => bet.seat === seat && bet.on === on);
  if (same.length === 0) throw refuse(`No such bet was given. Add --bet ${seat}:${on}=STAKE.`);
  // Of two stakes on one bet, it is the later that can have been late.
  const bet = same.filter((one) => one[field] === undefined).at(field === "late" ? -1 : 0);
  if (!bet) throw refuse(`That bet has another --${FLAGS[field]}. Give it once for each --bet.`);
  if (!value.trim())
    throw refuse(`Put the ${field === "paid" ? "gain or loss" : "time"} after the =, or leave the flag out.`);
  bets[bets.indexOf(bet)] = { ...bet, [field]: value, flags: { ...bet.flags, [field]: text } };
}

/** The bets of a disputed hand, as its flags give them. */
export function betsOf(flags: BetFlags, ruleset: Ruleset): FlaggedBet[] {
  const bettors = bySeat("--bettor", flags.bettor, String);
  const bets = (flags.bet ?? []).map((text): FlaggedBet => {
    const { seat, on, amount } = parseSeatBet("--bet", text, ruleset, String);
    return { seat, on, stake: amount, bettor: bettors.get(seat), flags: { bet: text } };
  });
  for (const text of flags.paid ?? []) addDetail(bets, "paid", text, ruleset);
  for (const text of flags.betAt ?? []) addDetail(bets, "at", text, ruleset);
  for (const text of flags.late ?? []) addDetail(bets, "late", text, ruleset);
  const idle = [...bettors.keys()].find((seat) => !bets.some((bet) => bet.seat === seat));
  if (idle) throw new InputError("bad-flags", `--bettor names seat ${idle}, which has no --bet.`);
  return bets;
}
