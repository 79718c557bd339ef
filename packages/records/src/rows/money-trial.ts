import { type BetName, type HandRecord, offeredBets, type Ruleset, UNKNOWN_BET } from "@baccarat/engine";
import { type Message, message, quote } from "@baccarat/text";
import { CHOICES, type Columns, columnsOfKind, type Mapping, tagsOf } from "../layout/mapping.js";
import {
  ambiguous,
  answer,
  choiceAnswer,
  columnAnswer,
  leaveUnread,
  listNames,
  wordAnswer,
} from "../layout/questions.js";
import type { AmountReader } from "./amount-reader.js";
import { Balances, dueOf } from "./balances.js";
import { countFits, type Paid, tellingPayouts, written } from "./conventions.js";
import type { JoinedCoup } from "./coup-joiner.js";
import { type Payment, sumOf, Wager } from "./payment.js";

/** The share of its moves that a running figure must have right. Chance gives about half. */
const FOLLOWS = 0.6;

const bestFit = (payouts: readonly Paid[]) =>
  Math.max(...CHOICES.payout.map((way) => countFits(payouts, way)));

/** Of the moves of a running figure that bets account for, how many there are and how many follow their bets. */
function tryRunning(coups: readonly JoinedCoup[], columns: Columns, amounts: AmountReader) {
  const balances = new Balances();
  const isDecided = ({ wagers }: Payment) => wagers.every(({ due }) => due.result !== "void");
  const moves = coups
    .flatMap((coup) => balances.moves(coup, columns, amounts))
    .filter(({ payments }) => payments.length > 0 && payments.every(isDecided));
  const fitting = moves.filter(({ payments, by }) => {
    const wagers = payments.flatMap(({ wagers }) => wagers);
    const isAsPaid =
      payments.every(({ paid }) => paid !== undefined) && by === sumOf(payments, ({ paid }) => paid);
    return countFits([{ wagers, paid: by }], "net") > 0 || (isAsPaid && by !== dueOf(payments));
  });
  return { count: moves.length, fitting: fitting.length };
}

/** What a trial changes in a reading. */
export interface Correction {
  readonly columns: Columns;
  readonly note?: Message;
}

/** Tells a running profit from a payout, and a balance that follows these bets from one that does not. */
export function tryBalances(
  coups: readonly JoinedCoup[],
  { columns }: Mapping,
  given: Mapping,
  amounts: AmountReader,
): Correction | undefined {
  if (given.columns.balance) return undefined;
  const payments = coups.flatMap(({ payments }) => payments);
  for (const [field, place] of [
    ["payout", "first"],
    ["second-payout", "second"],
  ] as const) {
    const balance = columns[field];
    if (!balance?.length || given.columns[field] || (given.payout && field === "payout")) continue;
    const payouts = tellingPayouts(payments, place);
    const asPayout = bestFit(payouts) / payouts.length;
    if (!(asPayout < 1)) continue;
    const { count, fitting } = tryRunning(coups, { ...columns, balance, "balance-before": [] }, amounts);
    // One wrong payout can look like a running figure, so it takes two to show one.
    if (fitting / count >= FOLLOWS && (fitting / count - asPayout) * count > 1.5)
      return { columns: { balance, "balance-before": [] } };
  }
  const [balance] = columns.balance ?? [];
  if (balance === undefined) return undefined;
  const { count, fitting } = tryRunning(coups, columns, amounts);
  if (count > 0 && fitting / count >= FOLLOWS) return undefined;
  const note = count
    ? message("record.note.balanceApart", { column: quote(balance), count, fitting })
    : undefined;
  return { columns: { balance: [] }, note };
}

interface Coded extends Paid {
  readonly record: HandRecord;
}

/** The one bet that some payouts fit, if they fit just one. */
function betThatFits(payouts: readonly Coded[], ruleset: Ruleset): BetName | undefined {
  const tried = offeredBets(ruleset).map((on) => {
    const priced = payouts.map(({ wagers, paid, record }) => {
      const { bet, stake, row, entry } = wagers[0] as Wager;
      return { paid, wagers: [new Wager({ ...bet, on }, stake, row, entry).placeOn(record, ruleset)] };
    });
    const ways = ["net", "winnings", "return"] as const;
    const exact = priced.filter(({ wagers, paid }) =>
      ways.some((way) => paid === written(wagers, way)),
    ).length;
    // Exact payouts decide between bets that fit alike.
    return {
      on,
      fitting: Math.max(...ways.map((way) => countFits(priced, way))) + exact / (priced.length + 1),
    };
  });
  const [best, next] = tried.sort((one, other) => other.fitting - one.fitting);
  return best && best.fitting >= (2 / 3) * payouts.length && best.fitting > (next?.fitting ?? 0)
    ? best.on
    : undefined;
}

const MOST_CODES = 30;
const MOST_TRIED = 200;

/** Stops where paid stakes have only numbers for their bets, or nothing at all. It names the bets that fit. */
export function askAboutCodes(coups: readonly JoinedCoup[], { columns }: Mapping, ruleset: Ruleset): void {
  const codes = new Map<string | undefined, Coded[]>();
  for (const { row, payments } of coups)
    for (const { wagers, paid } of payments) {
      const staked = wagers.filter(({ bet }) => bet.stake > 0);
      if (staked.some(({ bet }) => bet.on !== UNKNOWN_BET || !/^\d*$/.test(bet.name ?? ""))) return;
      if (!staked[0] || wagers.length > 1 || paid === undefined) continue;
      const own = codes.get(staked[0].bet.name) ?? [];
      if (own.length < MOST_TRIED) own.push({ wagers, paid, record: row.record });
      codes.set(staked[0].bet.name, own);
    }
  if (codes.size === 0) return;
  const tried = [...codes]
    .slice(0, MOST_CODES)
    .map(([word, payouts]) => ({ word, bet: betThatFits(payouts, ruleset) }));
  const [stake = ""] = columnsOfKind(columns, "stake");
  const [named] = columnsOfKind(columns, "bet");
  const without = leaveUnread("stake");
  if (named === undefined) {
    const bet = tried[0]?.bet;
    const [betColumn, allOn] = [
      columnAnswer(`bet${tagsOf(columns, "stake")[0]}`),
      columnAnswer(`stake.${bet}`, stake),
    ];
    throw ambiguous(
      message("record.ask.whichBet", { column: quote(stake), fits: !!bet, betColumn, allOn, without }),
    );
  }
  const fitted = tried.filter(({ bet }) => bet).map(({ word, bet }) => ({ of: "words" as const, word, bet }));
  const open = tried.flatMap(({ word, bet }) => (bet ? [] : (word ?? [])));
  throw ambiguous(
    message("record.ask.betCodes", {
      column: quote(named),
      codes: listNames(
        tried.map(({ word }) => word ?? ""),
        6,
      ),
      fits: fitted.length > 0,
      fitted: answer(...fitted),
      isOpen: open.length > 0,
      meaning: wordAnswer(open[0]),
      without,
    }),
  );
}

/** A note for a way of counting that was given, and that the payouts fit far worse than another. */
export function doubtConvention(payments: readonly Payment[], { payout }: Mapping): Message | undefined {
  const payouts = tellingPayouts(payments, "first");
  const better = CHOICES.payout.find((way) => countFits(payouts, way) >= 0.9 * payouts.length);
  if (!payout || !better || payouts.length < 3 || countFits(payouts, payout) > 0.6 * payouts.length)
    return undefined;
  const [given, other] = [choiceAnswer("payout", payout), choiceAnswer("payout", better)];
  return message("record.note.otherConvention", { given, other });
}
