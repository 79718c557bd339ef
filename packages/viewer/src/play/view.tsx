import "../explain/explain.css";
import "./play.css";
import { useTranslator } from "@baccarat/ui";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { download } from "../browser/download.js";
import { Action } from "./action.js";
import { useRoom } from "./room.js";
import { Setup } from "./setup.js";
import { PlayTable } from "./table.js";

export function PlayView(): VNode {
  const t = useTranslator();
  const room = useRoom().state.value;
  const { game, damaged } = room;
  const [isStarting, setIsStarting] = useState(false);
  const isSeated = game && !isStarting;
  return (
    <div class={`stack ${isSeated ? "" : "narrow"}`}>
      <h1 class={isSeated ? "sr-only" : undefined}>{t("play.title")}</h1>
      {room.isUnkept && (
        <p class="notice" role="alert">
          {t("play.unkept")}
        </p>
      )}
      {damaged && (
        <p class="notice bad" role="alert">
          {t.paragraph(t("play.damaged"), damaged.reason)}{" "}
          <Action run={() => download("damaged-game.jsonl", damaged.log)}>{t("play.saveDamaged")}</Action>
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
