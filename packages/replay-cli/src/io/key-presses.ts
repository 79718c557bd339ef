import { emitKeypressEvents, type Key } from "node:readline";

export interface KeyPresses {
  /** Waits for a key. False when the user quits (q, Esc, Ctrl-C, Ctrl-D) or the input ends. */
  next(): Promise<boolean>;
  close(): void;
}

/** Single key presses from standard input. From a pipe, each character counts as one. */
export function listenForKeys(): KeyPresses {
  const { stdin } = process;
  const pressed: boolean[] = [];
  let wake = () => {};
  const press = (goesOn: boolean) => {
    pressed.push(goesOn);
    wake();
  };
  const onKey = (_: string, key: Key) =>
    press(
      !(key.name === "q" || key.name === "escape" || (key.ctrl && (key.name === "c" || key.name === "d"))),
    );
  const onEnd = () => press(false);
  emitKeypressEvents(stdin);
  if (stdin.isTTY) stdin.setRawMode(true);
  stdin.on("keypress", onKey).once("end", onEnd);
  return {
    async next() {
      if (pressed.length === 0)
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
      return pressed.shift() as boolean;
    },
    close() {
      stdin.off("keypress", onKey).off("end", onEnd);
      if (stdin.isTTY) stdin.setRawMode(false);
      stdin.destroy();
    },
  };
}
