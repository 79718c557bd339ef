import { type Card, isRedCard, RANKS, rankOf, type Suit, suitOf } from "@baccarat/engine";
import { cardName } from "@baccarat/text";
import type { VNode } from "preact";
import { useTranslator } from "../language.js";
import { CourtFigure } from "./court.js";
import { SUIT_PATHS } from "./suit.js";

const UPSIDE_DOWN = "rotate(180 50 70)";

/** For ace to ten: the heights of the pips in each outer column, and of those in the middle one. */
const PIPS: readonly (readonly [outer: number[], middle: number[]])[] = [
  [[], [70]],
  [[], [30, 110]],
  [[], [30, 70, 110]],
  [[30, 110], []],
  [[30, 110], [70]],
  [[30, 70, 110], []],
  [[30, 70, 110], [50]],
  [
    [30, 70, 110],
    [50, 90],
  ],
  [[30, 57, 83, 110], [70]],
  [
    [30, 57, 83, 110],
    [43, 97],
  ],
];

function Pip({ suit, x, y, size }: { suit: Suit; x: number; y: number; size: number }): VNode {
  return (
    <path d={SUIT_PATHS[suit]} transform={`translate(${x} ${y}) scale(${size} ${y > 70 ? -size : size})`} />
  );
}

function Middle({ card }: { card: Card }): VNode {
  const [rank, suit] = [rankOf(card), suitOf(card)];
  if (rank === "J" || rank === "Q" || rank === "K") {
    const half = (
      <>
        <CourtFigure rank={rank} isRed={isRedCard(card)} />
        {suit && <Pip suit={suit} x={30} y={26} size={0.6} />}
      </>
    );
    return (
      <>
        <rect
          x="21.5"
          y="15"
          width="57"
          height="110"
          rx="2"
          fill="#f6edd3"
          stroke="#2b559c"
          stroke-width="0.8"
        />
        {half}
        <g transform={UPSIDE_DOWN}>{half}</g>
      </>
    );
  }
  if (!rank || !suit) {
    return (
      <>
        <text x="50" y="87" font-size="50">
          {indexOf(card)}
        </text>
        {!rank && (
          <text x="50" y="106" font-size="12">
            10 J Q K
          </text>
        )}
      </>
    );
  }
  const [outer = [], middle = []] = PIPS[RANKS.indexOf(rank)] ?? [];
  const places = [
    ...outer.flatMap((y) => [34, 66].map((x) => ({ x, y }))),
    ...middle.map((y) => ({ x: 50, y })),
  ];
  return (
    <>
      {places.map(({ x, y }) => (
        <Pip
          key={`${x} ${y}`}
          suit={suit}
          x={x}
          y={y}
          size={rank === "A" ? 2.3 : places.length > 8 ? 0.9 : 1.02}
        />
      ))}
    </>
  );
}

const indexOf = (card: Card) => card.charAt(0).replace("T", "10");

export interface PlayingCardProps {
  /** Without one, the card lies face down. */
  readonly card?: Card | undefined;
  /** `new` slides in and is ringed; `wrong` is ringed in red. */
  readonly mark?: "new" | "wrong" | "differing" | undefined;
}

/** Its width is the CSS variable `--card`. */
export function PlayingCard({ card, mark }: PlayingCardProps): VNode {
  const t = useTranslator();
  if (!card) return <span class="playing-card face-down" role="img" aria-label={t("card.faceDown")} />;
  const suit = suitOf(card);
  const name = cardName(t, card);
  const corner = (
    <>
      <text
        x="12"
        y="23"
        font-size="21"
        textLength={card[0] === "T" ? 19 : undefined}
        lengthAdjust="spacingAndGlyphs"
      >
        {indexOf(card)}
      </text>
      {suit && <Pip suit={suit} x={12} y={35} size={0.68} />}
    </>
  );
  return (
    <svg
      class={`playing-card ${mark ?? ""}`}
      viewBox="0 0 100 140"
      role="img"
      aria-label={
        mark && mark !== "new"
          ? t(mark === "wrong" ? "card.wronglyDealt" : "card.differing", { card: name })
          : name
      }
      data-card={card}
      fill={isRedCard(card) ? "#c4272e" : suit ? "#1b1d1f" : "#454f5c"}
    >
      {corner}
      <g transform={UPSIDE_DOWN}>{corner}</g>
      <Middle card={card} />
    </svg>
  );
}
