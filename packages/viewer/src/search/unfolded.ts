import { useState } from "preact/hooks";
import { usePageState } from "../shell/page.js";

const createUnfolded = () => new WeakMap<object, unknown>();

/** State that lasts as long as a part of a result does, so that Back from a replay finds the rows as they were left. */
export function useUnfolded<Value>(part: object, first: Value): [Value, (value: Value) => void] {
  const unfolded = usePageState(createUnfolded);
  const [, redraw] = useState({});
  const set = (value: Value) => {
    unfolded.set(part, value);
    redraw({});
  };
  return [(unfolded.get(part) as Value | undefined) ?? first, set];
}
