import { eventsOfType } from "@baccarat/engine";
import { describeScene, isBeat, PACES } from "@baccarat/practice";
import { FeltTable, RoadsBoard, useTranslator } from "@baccarat/ui";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Action } from "./action.js";
import { Controls } from "./controls.js";
import { useChoice, useChoose } from "./drafts.js";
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
  const t = useTranslator();
  const choose = useChoose();
  const { state, coup } = game.projection;
  const shown = game.session.isShowingCoup ? coup : [];
  const latest = shown.findLast(({ event }) => isBeat(event, showsReasons)) ?? shown.at(-1);
  const dealt = latest?.event.type === "card.dealt" ? latest.event.hand : undefined;
  const events = shown.map(({ event }) => event);
  const isLast = events.some(({ type }) => type === "shoe.ended");
  const invitation = state.closed ? t("play.closed") : t("play.placeBets", { coup: state.coup + 1 });
  return (
    <FeltTable
      state={game.session.isShowingCoup ? state : { ...state, ...CLEARED }}
      settled={eventsOfType(events, "bet.settled")}
      activeSeat={seat}
      onSeat={(chosen) => choose({ seat: chosen })}
      mark={(hand, place) => (hand === dealt && place === state.hands[hand].length - 1 ? "new" : undefined)}
    >
      <p class="play-call">
        {t.paragraph(latest ? describeScene(t, latest) : invitation, isLast && t("play.lastCoup"))}
      </p>
    </FeltTable>
  );
}

function Interval({ game, onNew }: { game: Game; onNew(): void }): VNode {
  const t = useTranslator();
  return (
    <>
      <p class="play-hint">
        {t.paragraph(
          game.remark,
          t("play.over", { isSpent: game.session.isSpent, coups: game.projection.state.coup }),
        )}
      </p>
      <div class="play-actions">
        <Action run={() => saveGame(game)}>{t("play.saveLog")}</Action>
        <Action
          class="primary play-deal"
          run={game.session.isSpent ? onNew : () => game.send({ type: "reopen" })}
        >
          {game.session.isSpent ? t("play.startAnother") : t("play.playOn")}
        </Action>
      </div>
    </>
  );
}

export function PlayTable({ room, game, onNew }: { room: RoomState; game: Game; onNew(): void }): VNode {
  const t = useTranslator();
  const { state, beads, beadsShoe } = game.projection;
  const occupant = game.session.actor(useChoice().get().seat);
  const isOver = state.closed || game.session.isSpent;
  const controls = useRef<HTMLElement>(null);
  const table = useRef<HTMLDivElement>(null);
  const wait = PACES[room.pace];

  useLayoutEffect(() => {
    if (wait === 0) game.showAll();
    if (!game.session.isDealing || wait === Infinity) return;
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
        <section
          class="panel stack play-controls"
          aria-label={t("play.yourMove")}
          ref={controls}
          tabIndex={-1}
        >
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
          <h2>{beadsShoe > 0 ? t("play.roadsOfShoe", { shoe: beadsShoe }) : t("play.roads")}</h2>
          <RoadsBoard beads={beads} />
        </section>
        <DealPanel {...room} game={game} />
      </div>
    </div>
  );
}
