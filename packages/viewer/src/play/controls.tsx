import { type Seat, shoeOfferedTo } from "@baccarat/engine";
import { isBroke, playMoney } from "@baccarat/practice";
import type { VNode } from "preact";
import { useKeys } from "../browser/keys.js";
import { Action } from "./action.js";
import { Betting } from "./betting.js";
import type { Game } from "./game.js";

export interface ControlsProps {
  readonly game: Game;
  readonly occupant: Seat | undefined;
  readonly isStepping: boolean;
}

function nextStep(game: Game, occupant: Seat | undefined): string {
  const { state } = game.projection;
  if (game.isDealing) return "No more bets.";
  if (!occupant) return "Nobody is seated. Take a seat under Players, or deal and watch.";
  if (isBroke(state, occupant)) return `Seat ${occupant.seat} is out of play money.`;
  const step = state.bets.length ? "Add more chips, or deal." : "Pick a chip, then a hand to put it on.";
  return state.seats.length > 1 ? `Seat ${occupant.seat} is betting; tap another to change. ${step}` : step;
}

/** All that is done between one coup and the next. */
export function Controls({ game, occupant, isStepping }: ControlsProps): VNode {
  const { projection, isDealing } = game;
  const { state } = projection;
  const again = state.seats.flatMap(({ seat }) => projection.repeatBets(seat));
  const repeat = isDealing || again.length === 0 ? undefined : () => game.bet(() => again);
  const undo = game.canUndo ? () => game.undo() : undefined;
  const offered = shoeOfferedTo(state);
  const answer = game.fault || game.remark;
  function deal() {
    if (!game.isDealing) game.send({ type: "deal" });
    else if (isStepping) game.showNext();
    else game.showAll();
  }
  useKeys({ d: ({ repeat: isHeld }) => isHeld || deal(), r: () => repeat?.(), u: () => undo?.() });

  const buttons = (
    <>
      <div class="play-actions">
        <Action isRepeatable run={undo}>
          Undo
        </Action>
        <Action run={repeat}>Same bets</Action>
        <Action
          isRepeatable={isDealing && isStepping}
          run={deal}
          class={`play-deal ${isDealing || state.bets.length ? "primary" : ""}`}
        >
          {isDealing ? (isStepping ? "Next" : "Skip ahead") : "Deal"}
        </Action>
      </div>
      <p class="play-shoe small muted">
        {isDealing
          ? `${state.holder ? `Seat ${state.holder} holds` : "The house holds"} the shoe.`
          : offered
            ? `Seat ${offered} is offered the shoe. To deal is to accept.`
            : "The house will deal this coup."}
        <Action
          class="quiet"
          run={!isDealing && offered !== null && (() => game.send({ type: "refuse-shoe", seat: offered }))}
        >
          Refuse the shoe
        </Action>
      </p>
    </>
  );

  return (
    <>
      <div class={`play-prompt ${answer ? "answer" : ""}`}>
        <p class={`play-hint ${answer ? "notice" : ""} ${game.fault ? "bad" : ""}`}>
          {answer || nextStep(game, occupant)}
        </p>
        {occupant && !isDealing && isBroke(state, occupant) && (
          <Action
            class="primary"
            run={() => game.move(() => projection.topUp(occupant, playMoney(state.ruleset)))}
          >
            Get more play money
          </Action>
        )}
      </div>
      <Betting game={game} occupant={occupant}>
        {buttons}
      </Betting>
    </>
  );
}
