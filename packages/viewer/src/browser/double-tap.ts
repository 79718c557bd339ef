import type { Listen } from "./listen.js";

/** The usual double-click time of desktop systems. */
const DOUBLE_TAP_MS = 500;
/** How far a finger strays between two taps at one spot. */
const STRAY_PIXELS = 24;
const CONTROLS = "a, button, label, select, summary";

interface Tap {
  readonly time: number;
  readonly x: number;
  readonly y: number;
  readonly isRepeatable: boolean;
}

const isRepeatable = ({ target }: Event): boolean =>
  (target as Element).closest?.("[data-repeatable], input:not([type=checkbox]), textarea") != null;

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * Makes the second tap of a double tap, and the repeats of a held Enter, act on nothing, whatever is under
 * the finger by then. Controls that are meant to be tapped again and again have `data-repeatable`, or are
 * inside an element that has it; a second tap passes only if both taps were on such a control.
 */
export function ignoreDoubleTaps(listen: Listen): void {
  let acted: Tap | undefined;
  let isMouse = true;
  let isSecond = false;

  function onPress(event: MouseEvent) {
    const tap = {
      time: event.timeStamp,
      x: event.screenX,
      y: event.screenY,
      isRepeatable: isRepeatable(event),
    };
    isSecond =
      acted !== undefined &&
      !(acted.isRepeatable && tap.isRepeatable) &&
      tap.time - acted.time < DOUBLE_TAP_MS &&
      // The system counts a mouse's clicks. Not every browser counts a finger's.
      (isMouse ? event.detail > 1 : Math.hypot(tap.x - acted.x, tap.y - acted.y) < STRAY_PIXELS);
    if (!isSecond) acted = tap;
    // The press would take the focus or open a list. On text, it still selects a word.
    else if ((event.target as Element).closest(CONTROLS)) event.preventDefault();
  }
  function onPointer({ pointerType }: PointerEvent) {
    isMouse = pointerType === "mouse";
    isSecond = false;
  }
  function onKey(event: KeyboardEvent) {
    const mayRepeat = (event.target as Element).closest?.("[data-repeatable], textarea");
    if (event.key === "Enter" && event.repeat && !mayRepeat) swallow(event);
  }

  listen("pointerdown", onPointer, { capture: true });
  listen("mousedown", onPress, { capture: true });
  // A click from the keyboard has no `detail`.
  listen("click", (event) => isSecond && event.detail > 0 && swallow(event), { capture: true });
  listen("keydown", onKey, { capture: true });
}
