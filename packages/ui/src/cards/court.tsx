import type { VNode } from "preact";

export type CourtRank = "J" | "Q" | "K";

const GOLD = "#e2b33c";
const BLUE = "#2b559c";
const RED = "#c4272e";

const FIGURES: Readonly<Record<CourtRank, { hair: string; hat: string; held: string; beard?: string }>> = {
  K: {
    hair: "M41 31h22q1 12 4 17-5 4-9 0H46q-4 4-9 0 3-5 4-17Z",
    hat: "M42 32l-3-12 7 5 6-7 6 7 7-5-3 12Z",
    beard: "M44 42q4 3 8 0 4 3 8 0 0 9-8 13-8-4-8-13Z",
    held: "M72 22l2 4v24h3v3h-4v9h-2v-9h-4v-3h3V26Z",
  },
  Q: {
    hair: "M43 30h18q6 10 7 24H36q1-14 7-24Z",
    hat: "M43 31l-2-8 5 2 2-5 4 3 4-3 2 5 5-2-2 8q-9-3-18 0Z",
    held: "M71.5 62V43q-5-1-4-7l3 2 2-5 2 5 3-2q1 6-4 7v19Z",
  },
  J: {
    hair: "M42 31h20q1 7 4 12-3 4-7 2H45q-4 2-7-2 3-5 4-12Z",
    hat: "M40 32q-3-9 10-9h7q3-5 9-4-1 4-4 6 3 3 1 7Z",
    held: "M72 21l3 8-2 2 5-1v9l-5-2v25h-2V31l-2-2Z",
  },
};

/** The upper half of a court card's picture. The card repeats it upside down. */
export function CourtFigure({ rank, isRed }: { rank: CourtRank; isRed: boolean }): VNode {
  const { hair, hat, held, beard } = FIGURES[rank];
  const [robe, trim] = isRed ? [RED, BLUE] : [BLUE, RED];
  const hairColour = rank === "K" ? "#d9d4c7" : rank === "Q" ? "#7a4a21" : GOLD;
  return (
    <g stroke="#23252b" stroke-width="0.6" stroke-linejoin="round">
      <path d={hair} fill={hairColour} />
      <path d="M23 70q1-15 19-20h20q14 5 15 20" fill={robe} />
      <path d="M42 50l10 9 10-9 4 2-9 18H47l-9-18Z" fill={GOLD} />
      <path d="M46 54l6 5 6-5-4 16h-4ZM27 70q1-9 7-13l5 13ZM73 70q-1-7-4-11l-5 11Z" fill={trim} />
      <path d="M48 46h8v6l-4 4-4-4ZM44 31h16v8q-1 9-8 10-7-1-8-10Z" fill="#fbe6cb" />
      {beard && <path d={beard} fill={hairColour} />}
      <path d="M46.5 36h3.5m4 0h3.5M48.5 37v1m7-1v1M52 37l-1 4h2m-3 3.5q2 1 4 0" fill="none" />
      <path d={hat} fill={rank === "J" ? trim : GOLD} />
      <path d={held} fill={rank === "Q" ? trim : "#c9ced6"} />
    </g>
  );
}
