import {
  BadInput,
  type Card,
  chancesOf,
  eventsOfType,
  type Frame,
  playCoup,
  RANKS,
  type Remaining,
  remainingCards,
} from "@baccarat/engine";
import { sideName, type Translator } from "@baccarat/text";
import { useTranslator } from "@baccarat/ui";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { attempt } from "../shell/attempt.js";
import type { StepProps } from "./props.js";

/** Only a certainty is shown as 0% or 100%. */
function percent(chance: number): string {
  if (chance === 0 || chance === 1) return `${100 * chance}%`;
  const text = (100 * chance).toFixed(2);
  return text === "0.00" ? "<0.01%" : text === "100.00" ? ">99.99%" : `${text}%`;
}

/** A record from elsewhere can show cards that its decks do not hold, and then nothing can be counted. */
function unlessImpossible<Result>(count: () => Result): Result | undefined {
  const counted = attempt(count);
  return counted instanceof BadInput ? undefined : counted;
}

function followsTableau({ state, isDecided }: Frame, dealt: readonly Card[]): boolean {
  const { player, banker, waiting } = playCoup(dealt, state.ruleset);
  return `${player}/${banker}` === `${state.hands.player}/${state.hands.banker}` && !(isDecided && waiting);
}

function basisOf(t: Translator, { state }: Frame, remaining: Remaining | undefined): string {
  const { decks } = state.ruleset;
  if (!remaining) return t("chancesPanel.freshShoe", { decks });
  return t("chancesPanel.basis", { cards: remaining.size, decks, shoe: state.shoeKind });
}

function Unseen({ byRank, byValue }: Remaining): VNode {
  const t = useTranslator();
  const counts = byRank ?? byValue;
  const most = Math.max(1, ...counts);
  return (
    <ul class="unseen" aria-label={t(byRank ? "chancesPanel.byRank" : "chancesPanel.byValue")}>
      {counts.map((count, place) => {
        const name = byRank ? RANKS[place]?.replace("T", "10") : place;
        return (
          <li key={name} style={{ "--share": count / most }}>
            <b>{name}</b>
            <span class="sr-only">: </span>
            {count}
          </li>
        );
      })}
    </ul>
  );
}

/** Each side's exact chance, and what is left in the shoe, from the cards shown so far and no others. */
export function Chances({ timeline, frame }: StepProps): VNode {
  const t = useTranslator();
  const { ruleset } = frame.state;
  const dealt = eventsOfType(frame.soFar, "card.dealt").map(({ card }) => card);
  const seen = timeline.seenAt(frame);
  const remaining = seen && unlessImpossible(() => remainingCards(ruleset.decks, seen));
  const removed = seen && remaining ? seen : dealt;
  const hasChances = frame.coupEvents !== undefined && followsTableau(frame, dealt);
  const chances = useMemo(
    () => (hasChances ? unlessImpossible(() => chancesOf(ruleset, removed, dealt)) : undefined),
    [hasChances, String(removed), dealt.length],
  );
  return (
    <>
      {chances ? (
        <div class="chances">
          <dl>
            {(["player", "tie", "banker"] as const).map((side) => (
              <div key={side} style={{ color: `var(--${side})` }}>
                <dt>{sideName(t, side)}</dt>
                <dd data-chance={side}>{percent(chances[side])}</dd>
              </div>
            ))}
          </dl>
          <div class="chances-bar">
            {(["player", "tie", "banker"] as const).map((side) => (
              <i key={side} style={{ flexGrow: chances[side], background: `var(--${side}-fill)` }} />
            ))}
          </div>
        </div>
      ) : (
        <p class="muted">{t(frame.coupEvents ? "chancesPanel.none" : "chancesPanel.noCoup")}</p>
      )}
      {remaining && <Unseen {...remaining} />}
      {(remaining || chances) && <p class="muted small">{basisOf(t, frame, remaining)}</p>}
    </>
  );
}
