import { eventsOfType, seatAt } from "@baccarat/engine";
import { isBeat, PACES } from "@baccarat/practice";
import { counted } from "@baccarat/text";
import { FeltTable, RoadsBoard } from "@baccarat/ui";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { useStore } from "../shell/store.js";
import { Action } from "./action.js";
import { Controls } from "./controls.js";
import { choice, choose } from "./drafts.js";
import type { Game } from "./game.js";
import { DealPanel, GamePanel, PlayersPanel, saveGame } from "./panels.js";
import type { RoomState } from "./room.js";

const CLEARED = { hands: { player: [], banker: [] }, winner: null };

function Felt({
  game,
  showsReasons,
  seat,
}: {
  game: Game;
  showsReasons: boolean;
  seat: number | undefined;
}): VNode {
  const { state, coup } = game.projection;
  const shown = game.isShowingCoup ? coup : [];
  const latest = shown.findLast(({ event }) => isBeat(event, showsReasons)) ?? shown.at(-1);
  const dealt = latest?.event.type === "card.dealt" ? latest.event.hand : undefined;
  const events = shown.map(({ event }) => event);
  return (
    <FeltTable
      state={game.isShowingCoup ? state : { ...state, ...CLEARED }}
      settled={eventsOfType(events, "bet.settled")}
      activeSeat={seat}
      onSeat={(chosen) => choose({ seat: chosen })}
      mark={(hand, place) => (hand === dealt && place === state.hands[hand].length - 1 ? "new" : undefined)}
    >
      <p class="play-call">
        {latest?.text ??
          (state.closed ? "The table is closed." : `Place your bets for coup ${state.coup + 1}.`)}
        {events.some(({ type }) => type === "shoe.ended") && " That was the shoe's last coup."}
      </p>
    </FeltTable>
  );
}

function Interval({ game, onNew }: { game: Game; onNew(): void }): VNode {
  return (
    <>
      <p class="play-hint">
        {game.isSpent ? "The given cards have all been dealt" : "The log is complete"}, after{" "}
        {counted(game.projection.state.coup, "coup")}.
      </p>
      <div class="play-actions">
        <Action run={() => saveGame(game)}>Save the log</Action>
        <Action class="primary play-deal" run={game.isSpent ? onNew : () => game.send({ type: "reopen" })}>
          {game.isSpent ? "Start another" : "Play on"}
        </Action>
      </div>
    </>
  );
}

export function PlayTable({ room, game, onNew }: { room: RoomState; game: Game; onNew(): void }): VNode {
  const { state, beads, beadsShoe } = game.projection;
  const chosen = useStore(choice).seat;
  const occupant = seatAt(state, chosen) ?? state.seats[0];
  const isOver = state.closed || game.isSpent;
  const controls = useRef<HTMLElement>(null);
  const table = useRef<HTMLDivElement>(null);
  const wait = PACES[room.pace];

  useLayoutEffect(() => {
    if (wait === 0) game.showAll();
    if (!game.isDealing || wait === Infinity) return;
    const timer = setTimeout(() => game.showNext(), wait);
    return () => clearTimeout(timer);
  }, [game, state.seq, wait]);
  // A button that has done its job goes away, and the keyboard's focus would go with it.
  useEffect(() => {
    if (document.activeElement === document.body) controls.current?.focus({ preventScroll: true });
  }, [state.seq]);
  useEffect(() => scrollTo(0, 0), [isOver]);
  // The seats scroll sideways. `scrollIntoView` would move the page too.
  useLayoutEffect(() => {
    const seat = table.current?.querySelector<HTMLElement>(".seat.active");
    const seats = seat?.parentElement;
    if (!seats) return;
    const least = seat.offsetLeft + seat.offsetWidth - seats.clientWidth;
    seats.scrollLeft = Math.min(seat.offsetLeft, Math.max(seats.scrollLeft, least));
  }, [occupant?.seat, state.seq]);

  return (
    <div class="columns">
      <div class="stack play-table" ref={table}>
        <Felt game={game} showsReasons={room.showsReasons} seat={occupant?.seat} />
        <section class="panel stack play-controls" aria-label="Your move" ref={controls} tabIndex={-1}>
          {isOver ? (
            <Interval game={game} onNew={onNew} />
          ) : (
            <Controls game={game} occupant={occupant} isStepping={wait === Infinity} />
          )}
        </section>
        {!isOver && <PlayersPanel game={game} occupant={occupant} />}
        <GamePanel game={game} occupant={occupant} onNew={onNew} />
      </div>
      <div class="stack">
        <section class="panel stack">
          <h2>Roads{beadsShoe > 0 && ` of shoe ${beadsShoe}`}</h2>
          <RoadsBoard beads={beads} />
        </section>
        <DealPanel {...room} game={game} />
      </div>
    </div>
  );
}
