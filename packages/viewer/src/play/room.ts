import { restoreTable, type Table } from "@baccarat/engine";
import { PACES, type Pace } from "@baccarat/practice";
import { describeError, english } from "@baccarat/text";
import { loadText, saveText } from "../browser/storage.js";
import { createStore, type Store, useStore } from "../shell/store.js";
import { Game } from "./game.js";

// The number is the version of what is stored. The seed is kept apart, so that the log can go to anyone.
const KEYS = { log: "play.1.log", seed: "play.1.seed", pace: "play.1.pace", reasons: "play.1.reasons" };

export interface RoomState {
  readonly game?: Game | undefined;
  readonly pace: Pace;
  readonly showsReasons: boolean;
  /** The browser would not keep the latest move. */
  readonly isUnkept?: boolean;
  /** A kept game that cannot be played on, and why. It stays in storage until a new game replaces it. */
  readonly damaged?: { readonly log: string; readonly reason: string } | undefined;
}

const keptPace = (Object.keys(PACES) as Pace[]).find((pace) => pace === loadText(KEYS.pace));
const room: Store<RoomState> = createStore<RoomState>({
  pace: keptPace ?? "normal",
  showsReasons: loadText(KEYS.reasons) !== "off",
});
const update = (changes: Partial<RoomState> = {}) => room.set({ ...room.get(), ...changes });

/** The log as this tab last read or wrote it; `null` before it has looked. */
let keptLog: string | undefined | null = null;

function keep(table: Table, log: string): void {
  const seed = table.state.shoeKind === "sealed" ? table.secretSeed() : undefined;
  const isKept = saveText(KEYS.seed, seed) && saveText(KEYS.log, log);
  if (isKept) keptLog = log;
  update({ isUnkept: !isKept });
}

function seat(table: Table): Game {
  const game = new Game(table, {
    showsReasons: () => room.get().showsReasons,
    keep: (log) => keep(table, log),
    changed: update,
  });
  update({ game, damaged: undefined });
  return game;
}

/** Takes up the kept game, on the first visit and after another tab has played in it. */
function catchUp(): void {
  const log = loadText(KEYS.log);
  if (log === keptLog) return;
  keptLog = log;
  if (log === undefined) return;
  try {
    seat(restoreTable(log, { seed: loadText(KEYS.seed) }));
  } catch (error) {
    update({ game: undefined, damaged: { log, reason: describeError(english, error) } });
  }
}

// A page that comes back from the browser's history has heard no storage events meanwhile.
addEventListener("pageshow", () => keptLog !== null && catchUp());
addEventListener("storage", ({ key }) => keptLog !== null && key?.endsWith(KEYS.log) && catchUp());

export function useRoom(): RoomState {
  if (keptLog === null) catchUp();
  return useStore(room);
}

/** Puts this table in the place of the kept game. */
export function startGame(table: Table): Game {
  // Should storage then be full, the old log must not be left beside the new seed.
  saveText(KEYS.log, undefined);
  keptLog = undefined;
  keep(table, table.log());
  return seat(table);
}

export function setPace(pace: Pace): void {
  saveText(KEYS.pace, pace);
  update({ pace });
}

export function setReasons(showsReasons: boolean): void {
  saveText(KEYS.reasons, showsReasons ? "on" : "off");
  update({ showsReasons });
}
