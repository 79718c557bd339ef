import type { RoundField, TypedRound } from "@baccarat/text";
import * as z from "zod/mini";
import { asJson, type Kept } from "../browser/kept.js";
import type { Page } from "../shell/page.js";
import type { Params } from "../shell/route.js";

/** The fields as they were typed, or as a link gave them. */
export interface ExplainForm {
  readonly cards: string;
  readonly rules: string;
  readonly bet: string;
  readonly stake: string;
  /** The place, from 0, of the card that the picker changes. */
  readonly chosen: number;
  /** With seeds, the cards are derived and `cards` is not used. */
  readonly round?: TypedRound;
  /** An address is kept in the history and passed on, so it holds the server seed only when asked to. */
  readonly linksSeed?: boolean;
}

/** Banker on 3 against an 8. Its fifth card starts out chosen, since any other value makes Banker draw. */
const EXAMPLE: ExplainForm = {
  cards: "4S 3H KD KC 8H 5D",
  rules: "punto-banco",
  bet: "",
  stake: "25",
  chosen: 4,
};
const LINKED = ["cards", "rules", "bet", "stake"] as const;
const ROUND_PARAMS: Readonly<Record<string, RoundField>> = {
  "server-seed": "serverSeed",
  "client-seed": "clientSeed",
  nonce: "nonce",
  commitment: "commitment",
  scheme: "scheme",
  player: "player",
  banker: "banker",
  winner: "winner",
};
const PARAMS = [...LINKED, ...Object.keys(ROUND_PARAMS)];

const text = z.string();
export const createExplainForm = (page: Page): Kept<ExplainForm> =>
  page.keepDraft(
    "explain.1.form",
    EXAMPLE,
    asJson<ExplainForm>(
      z.object({
        cards: text,
        rules: text,
        bet: text,
        stake: text,
        chosen: z.int().check(z.gte(0)),
        round: z.optional(z.record(text, text)),
        linksSeed: z.optional(z.boolean()),
      }),
    ),
  );

export function paramsOf({ cards, rules, bet, stake, round = {}, linksSeed }: ExplainForm): Params {
  const ofRound = Object.entries(ROUND_PARAMS).flatMap(([name, field]) =>
    round[field] && (linksSeed || field !== "serverSeed") ? [[name, round[field]]] : [],
  );
  return { cards, rules, ...(bet && { bet, stake }), ...Object.fromEntries(ofRound) };
}

/** Takes up the hand in a link. A link with no hand, or with the hand that is here already, changes nothing. */
export function followLink(form: Kept<ExplainForm>, params: URLSearchParams): void {
  const own = paramsOf(form.get());
  if (!PARAMS.some((name) => params.has(name))) return;
  if (PARAMS.every((name) => (params.get(name) ?? undefined) === own[name])) return;
  form.set({
    ...EXAMPLE,
    ...Object.fromEntries(LINKED.map((name) => [name, params.get(name) ?? EXAMPLE[name]])),
    round: Object.fromEntries(
      Object.entries(ROUND_PARAMS).map(([name, field]) => [field, params.get(name) ?? ""]),
    ),
    linksSeed: params.has("server-seed"),
  });
}
