import { type Bet, type BetName, LIMITS, type Ruleset } from "@baccarat/engine";
import { InputError, parseAmount } from "@baccarat/text";
import { inFlag, listBets, parseSeat, parseSeatBet } from "./values.js";

export function checkOffered(on: BetName, ruleset: Ruleset, advice = ""): void {
  if (ruleset.bets[on]) return;
  throw new InputError(
    "unknown-bet",
    `The ruleset ${ruleset.name} offers only: ${listBets(ruleset)}.${advice}`,
  );
}

/** The value of `--bet`, as `SEAT:BET=AMOUNT`. */
export function parseBet(text: string, ruleset: Ruleset): Bet {
  const { seat, on, amount } = parseSeatBet("--bet", text, ruleset, (typed) => parseAmount(typed, ruleset));
  return inFlag("--bet", text, () => {
    if (amount === 0) throw new InputError("bad-amount", "A stake must be more than nothing.");
    checkOffered(on, ruleset, " Choose another with --rules.");
    return { seat, on, stake: amount };
  });
}

/** Flags of the form `SEAT=VALUE`. Where `forAll` allows a bare value, it is kept under seat 0. */
export function bySeat<Value>(
  flag: string,
  texts: readonly string[] = [],
  parse: (text: string) => Value,
  forAll = false,
): Map<number, Value> {
  return new Map(
    texts.map((text) =>
      inFlag(flag, text, () => {
        const [, seat, value] = /^([^=:]*)[=:](.+)$/s.exec(text) ?? [];
        if (value !== undefined) return [parseSeat(seat as string), parse(value)];
        if (forAll) return [0, parse(text)];
        throw new InputError("bad-flags", "Put the seat first, as in 1=text.");
      }),
    ),
  );
}

/** The values of `--bankroll`. One for every seat is kept under seat 0. */
export function parseBankrolls(texts: readonly string[] | undefined, ruleset: Ruleset): Map<number, number> {
  return bySeat("--bankroll", texts, (text) => parseAmount(text, ruleset, LIMITS.balance), true);
}

export function emptySeat(seat: number): InputError {
  return new InputError("unknown-seat", `Nobody sits in seat ${seat}. Give --seats ${seat} or more.`);
}
