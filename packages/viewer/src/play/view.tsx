import "../explain/explain.css";
import "./play.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { download } from "../browser/download.js";
import { Action } from "./action.js";
import { useRoom } from "./room.js";
import { Setup } from "./setup.js";
import { PlayTable } from "./table.js";

export function PlayView(): VNode {
  const room = useRoom();
  const { game, damaged } = room;
  const [isStarting, setIsStarting] = useState(false);
  const isSeated = game && !isStarting;
  return (
    <div class={`stack ${isSeated ? "" : "narrow"}`}>
      <h1 class={isSeated ? "sr-only" : undefined}>Play</h1>
      {room.isUnkept && (
        <p class="notice" role="alert">
          This browser's storage is full or switched off, so a reload would lose the latest coups. Use Save
          before you leave.
        </p>
      )}
      {damaged && (
        <p class="notice bad" role="alert">
          The game kept in this browser cannot be played on. {damaged.reason}{" "}
          <Action run={() => download("damaged-game.jsonl", damaged.log)}>Save it as it is</Action>
        </p>
      )}
      {isSeated ? (
        <PlayTable room={room} game={game} onNew={() => setIsStarting(true)} />
      ) : (
        <Setup onDone={game && (() => setIsStarting(false))} />
      )}
    </div>
  );
}
