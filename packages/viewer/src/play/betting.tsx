import { type BetName, parseAmount, type Seat, showAmount } from "@baccarat/engine";
import { betOf, chipsFor, payLines, showOdds } from "@baccarat/engine/play";
import { BETS, limitsOf, offeredBets } from "@baccarat/engine/tools";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { useKeys } from "../browser/keys.js";
import { Chip } from "../components/chip.js";
import { Action } from "./action.js";
import type { Game } from "./game.js";

const MAIN_BETS: readonly BetName[] = ["player", "tie", "banker"];
const CHIP_COLOURS = ["#56616e", "#b3262d", "#14703b", "#1b1d1f", "#6b3fa0"];

export interface BettingProps {
  readonly game: Game;
  readonly occupant: Seat;
  /** The buttons that go between the main bets and the side bets. */
  readonly children: ComponentChildren;
}

/** The chips, and the places to put them. */
export function Betting({ game, occupant: { seat }, children }: BettingProps): VNode {
  const { state } = game.onlooker;
  const { ruleset } = state;
  const chips = chipsFor(ruleset);
  const [picked, setPicked] = useState(2);
  const [other, setOther] = useState("");
  const brief = (amount: number) => showAmount(amount, ruleset).replace(/\.0+$/, "");
  const placed = (on: BetName) => betOf(state, seat, on)?.stake ?? 0;

  function addChip(on: BetName) {
    if (game.isDealing) return;
    game.setStake(() => {
      const chip = other ? parseAmount(other, ruleset) : (chips[picked] as number);
      // A first chip under the minimum is made up to it, or small chips could never be built into a bet.
      return { seat, on, stake: Math.max(placed(on) + chip, chip && limitsOf(ruleset, on).min) };
    });
  }
  function pick(index: number) {
    setPicked(index);
    setOther("");
  }
  useKeys(
    Object.fromEntries([
      ...MAIN_BETS.map((on) => [on[0], () => addChip(on)]),
      ...chips.map((_, index) => [index + 1, () => pick(index)]),
    ]),
  );

  const spot = (on: BetName) => (
    <div key={on} class="play-spot" data-bet={on} title={payLines(on, ruleset).join("; ")}>
      <Action isRepeatable run={!game.isDealing && (() => addChip(on))}>
        <b>{BETS[on].label}</b> <small>{showOdds(ruleset, on)}</small>{" "}
        {placed(on) > 0 && <span class="play-stake">{brief(placed(on))}</span>}
      </Action>
      {placed(on) > 0 && !game.isDealing && (
        <Action
          class="play-withdraw"
          label={`Withdraw ${BETS[on].label}`}
          run={() => game.setStake(() => ({ seat, on, stake: 0 }))}
        >
          ✕
        </Action>
      )}
    </div>
  );
  const sideBets = offeredBets(ruleset).filter((on) => !MAIN_BETS.includes(on));

  return (
    <>
      <fieldset class="play-chips" aria-label="Chips">
        {chips.map((chip, index) => (
          <button
            key={chip}
            type="button"
            style={{ "--chip-colour": CHIP_COLOURS[index] }}
            aria-label={`${brief(chip)} chip`}
            aria-pressed={!other && index === picked}
            onClick={() => pick(index)}
          >
            <Chip
              kind="value"
              label={brief(chip)
                .replace(/000000$/, "M")
                .replace(/000$/, "k")}
            />
          </button>
        ))}
        <input
          aria-label="Another amount"
          placeholder="other"
          inputMode="decimal"
          value={other}
          onInput={(event) => setOther(event.currentTarget.value)}
        />
      </fieldset>
      <div class="play-spots">{MAIN_BETS.filter((on) => ruleset.bets[on]).map(spot)}</div>
      {children}
      {sideBets.length > 0 && (
        <details>
          <summary>Side bets</summary>
          <div class="play-spots side">{sideBets.map(spot)}</div>
        </details>
      )}
      <details>
        <summary>What each bet pays</summary>
        <ul class="play-story">
          {offeredBets(ruleset).map((on) => (
            <li key={on}>
              <b>{BETS[on].label}</b> {payLines(on, ruleset).join("; ")}.
            </li>
          ))}
        </ul>
      </details>
    </>
  );
}
