import type { Side } from "@baccarat/engine";
import { readCalledWinner } from "@baccarat/text";
import { remembering } from "./values.js";

/** Both totals as one cell has them. Unless they `areNamed`, the first is given as Player's. */
export interface BothTotals extends Readonly<Record<Side, number>> {
  readonly areNamed: boolean;
}

const AFTER_NAME =
  /(\p{L}+)(?:\s+(?:wins?|won|has|total|score|points?)(?:\s+with)?)?[\s:=(]*(\d\d?)(?![\d.]\d|[a-z♠♥♦♣])\)?/giu;
const BEFORE_NAME = /(?<![\d.])(\d\d?)[\s(]*(\p{L}+)/gu;
const SCORELINE = /^\s*(\p{L}+)\s+(\d\d?)\s*(?:[-–:]|vs?\.?)\s*(\d\d?)\s+(\p{L}+)\s*$/iu;
const BARE = /^[\p{L}\s,:]*[[(]?\s*(\d)\s*(?:[-–:,/|]|vs?\.?|to)\s*(\d)\s*[\])]?\s*$/iu;

interface Named {
  readonly name: string;
  readonly total: string;
  /** The text that gives it. */
  readonly text: string;
}

function namedTotals(text: string): Named[] | undefined {
  const [, one = "", first = "", second = "", other = ""] = SCORELINE.exec(text) ?? [];
  const ways: Named[][] = [
    [
      { name: one, total: first, text },
      { name: other, total: second, text },
    ],
    [...text.matchAll(AFTER_NAME)].map(([text, name = "", total = ""]) => ({ name, total, text })),
    [...text.matchAll(BEFORE_NAME)].map(([text, total = "", name = ""]) => ({ name, total, text })),
  ];
  return ways
    .map((way) =>
      ["player", "banker"].flatMap(
        (side) => way.findLast(({ name }) => readCalledWinner(name) === side) ?? [],
      ),
    )
    .find((way) => way.length === 2);
}

const totalsIn = remembering((written): BothTotals | undefined => {
  const text = written.normalize("NFKC").replace(/(?<=\d)[点點]/g, " ");
  const [player, banker] = namedTotals(text) ?? [];
  if (player && banker) return { player: Number(player.total), banker: Number(banker.total), areNamed: true };
  const bare = BARE.exec(text);
  return bare ? { player: Number(bare[1]), banker: Number(bare[2]), areNamed: false } : undefined;
});

/** `Player 7 Banker 5`, `庄8 闲2`, `Player 7 - 5 Banker`, or a bare `7-5`, which may follow a call. */
export function readBothTotals(value: unknown): BothTotals | undefined {
  const text = Array.isArray(value) && value.length === 2 ? value.join() : value;
  return typeof text === "string" && text.length < 100 ? totalsIn(text) : undefined;
}

const WITH_TOTAL = /^\s*\p{L}+(?: wins?| won)? (?:with|at) (?:an? )?(?:natural )?(\d)[\s.!]*$/iu;

/** The total in a call such as `Banker wins with 6`. The 1 in `Banker (1)` may be a code, so it is none. */
export function readWinnersTotal(value: unknown): number | undefined {
  const total = typeof value === "string" && value.length < 100 ? WITH_TOTAL.exec(value)?.[1] : undefined;
  return total === undefined ? undefined : Number(total);
}

/** A result less the totals that it gives by name, so that `Player 7, Banker 5` calls no winner. */
export function withoutTotals(text: string): string {
  if (/\b(beats|over)\b/i.test(text)) return text;
  const said = (namedTotals(text) ?? []).filter((named) => !/\bw[io]ns?\b/i.test(named.text));
  return said.reduce((rest, named) => rest.replace(named.text, ","), text);
}
