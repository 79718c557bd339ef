import { LIMITS, makeReceipt, type Seat, seatAt } from "@baccarat/engine";
import { PACES, type Pace, playMoney, seatName } from "@baccarat/practice";
import { TableauChart } from "@baccarat/ui";
import type { VNode } from "preact";
import { download } from "../browser/download.js";
import { openLog } from "../shell/open-log.js";
import { Action } from "./action.js";
import { choose } from "./drafts.js";
import { Entry } from "./entry.js";
import type { Game } from "./game.js";
import { type RoomState, setPace, setReasons } from "./room.js";

interface SeatedProps {
  readonly game: Game;
  readonly occupant: Seat | undefined;
}

export function DealPanel({ game, pace, showsReasons }: RoomState & { game: Game }): VNode {
  const { coup, cells, state } = game.projection;
  return (
    <section class="panel stack">
      <h2>{coup.length ? `Coup ${state.coup}` : "The deal"}</h2>
      <div class="row">
        <label class="row">
          Pace
          <select value={pace} onChange={(event) => setPace(event.currentTarget.value as Pace)}>
            {Object.keys(PACES).map((name) => (
              <option key={name} value={name}>
                {name === "step" ? "step by step" : name}
              </option>
            ))}
          </select>
        </label>
        <label class="row play-check">
          <input
            type="checkbox"
            checked={showsReasons}
            onChange={(event) => setReasons(event.currentTarget.checked)}
          />
          Give reasons
        </label>
      </div>
      {showsReasons && <TableauChart lit={cells.at(-1)} passed={cells} />}
      {coup.length > 0 && (
        <ol class="explain-steps">
          {coup
            .filter((told) => game.isWorthTelling(told))
            .map(({ event, text }) => (
              <li key={event.seq} data-step={event.type}>
                {text}
              </li>
            ))}
        </ol>
      )}
    </section>
  );
}

export function PlayersPanel({ game, occupant }: SeatedProps): VNode {
  const { state } = game.projection;
  const bankroll = playMoney(state.ruleset);
  const free = Array.from({ length: LIMITS.seats }, (_, index) => index + 1).find(
    (seat) => !seatAt(state, seat),
  );
  function join(seat: number, player: string) {
    const isSeated = game.send({ type: "join", seat, player: player || undefined, bankroll });
    if (isSeated) choose({ seat });
    return isSeated;
  }
  return (
    <section class="panel stack">
      <h2>Players</h2>
      {free && (
        <Entry
          game={game}
          field="newcomer"
          label={`Name for seat ${free} (optional)`}
          verb="Join"
          submit={(name) => join(free, name)}
        />
      )}
      {occupant && (
        <div class="play-player">
          <span class="play-name">{seatName(occupant)}:</span>
          <Action
            run={!occupant.credit && (() => game.move(() => game.projection.topUp(occupant, bankroll)))}
          >
            Add money
          </Action>
          <Action run={() => game.send({ type: "leave", seat: occupant.seat })}>Leave</Action>
        </div>
      )}
    </section>
  );
}

function Evidence({ game, occupant }: SeatedProps): VNode {
  const { shoe, shoeKind, head, coup, closed } = game.projection.state;
  const isSealed = shoeKind === "sealed" && !closed;
  const mayAdd =
    isSealed && shoe.status === "waiting" && !shoe.words.some(({ seat }) => seat === occupant?.seat);
  return (
    <details>
      <summary>Fair play</summary>
      <div class="stack small play-evidence">
        {isSealed && (
          <p>
            Shoe {shoe.number} is sealed. Its key, revealed when it ends, must match this commitment:{" "}
            <code>{shoe.commitment}</code>
          </p>
        )}
        {shoe.words.map(({ seat, words }) => (
          <p key={seat}>
            Seat {seat} mixed “{words}” into the shuffle.
          </p>
        ))}
        {mayAdd && occupant && (
          <Entry
            game={game}
            field="words"
            label={`Words from seat ${occupant.seat}, to mix into the shuffle`}
            verb="Mix in"
            submit={(words) => words !== "" && game.send({ type: "add-words", seat: occupant.seat, words })}
          />
        )}
        {head && coup > 0 ? (
          <p>
            Receipt for coup {head.coup}, for <code>baccarat verify --receipt</code>:{" "}
            <code data-receipt>{makeReceipt(head)}</code>
          </p>
        ) : (
          <p>There is a receipt here after each coup.</p>
        )}
      </div>
    </details>
  );
}

/** Only a closed log verifies in full, so the table closes before its log leaves the page. */
export function saveGame(game: Game): void {
  if (!game.projection.state.closed) game.send({ type: "close" });
  download(`game-${new Date().toISOString().slice(0, 10)}.jsonl`, game.log);
}

function stepThrough(game: Game): void {
  game.showAll();
  const { closed, coup } = game.projection.state;
  openLog({ name: "Your game", text: game.log, live: !closed }, { coup: coup || undefined });
}

export function GamePanel({ game, occupant, onNew }: SeatedProps & { onNew(): void }): VNode {
  return (
    <section class="panel stack">
      <h2>This game</h2>
      <div class="row">
        <Action run={() => saveGame(game)}>Save</Action>
        <Action run={() => stepThrough(game)}>Step through it</Action>
        <Action run={onNew}>New game</Action>
      </div>
      <p class="small muted">
        Saving closes the table, which returns the stakes and ends a sealed shoe. You can then play on.
      </p>
      <Evidence game={game} occupant={occupant} />
      <p class="small muted play-keys">
        Keys: <kbd>1</kbd>–<kbd>5</kbd> chips, <kbd>P</kbd> <kbd>B</kbd> <kbd>T</kbd> bet, <kbd>U</kbd> undo,{" "}
        <kbd>R</kbd> same bets, <kbd>D</kbd> deal.
      </p>
    </section>
  );
}
