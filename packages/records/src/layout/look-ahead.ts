/** The first `count` items, and then all of them again. It is no generator, which would slow every item. */
export function lookAhead<Value>(
  source: Iterable<Value>,
  count: number,
): [ahead: Value[], all: Iterable<Value>] {
  const rest = source[Symbol.iterator]();
  const ahead: Value[] = [];
  for (let next = rest.next(); !next.done && ahead.push(next.value) < count; ) next = rest.next();
  let index = 0;
  const all: Iterator<Value> = {
    next: () => (index < ahead.length ? { done: false, value: ahead[index++] as Value } : rest.next()),
  };
  return [ahead, { [Symbol.iterator]: () => all }];
}
