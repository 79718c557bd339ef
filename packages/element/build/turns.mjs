// The engine asks its machine for each turn once and remembers the answer. For the element, every question is
// asked here, so the machine is still the only statement of the rules, and XState need not ship.

/** The source of a module that stands in for the engine's `coup/turn.ts`. */
export function turnsModule(openingTurn) {
  const numbering = () => {
    const places = new Map();
    const placeOf = (value) => {
      const text = JSON.stringify(value);
      if (!places.has(text)) places.set(text, places.size);
      return places.get(text);
    };
    return [placeOf, () => `[${[...places.keys()]}]`];
  };
  const [shape, shapes] = numbering();
  const [onward, onwards] = numbering();
  // A decision is its words, which few differ in, and then its numbers.
  const decisionOf = (decision) => {
    const isNumber = (value) => typeof value === "number";
    const words = Object.entries(decision).map(([name, value]) => (isNumber(value) ? [name] : [name, value]));
    return [shape(words).toString(36), ...Object.values(decision).filter(isNumber)].join("");
  };
  const turnOf = (turn) => {
    const next =
      turn.draws &&
      onward([turn.draws, Array.from({ length: 10 }, (_, value) => turnOf(turn.after(value))).join()]);
    return [next ?? "", ...turn.decisions.map(decisionOf)].join(" ");
  };
  const openings = Array.from({ length: 200 }, (_, index) =>
    turnOf(openingTurn({ earlyTie: index >= 100 }, Math.floor(index / 10) % 10, index % 10)),
  );
  return `
    const shapes = ${shapes()};
    const onwards = ${onwards()};
    const openings = "${openings}".split(",");
    const decisionOf = ([shape, ...numbers]) =>
      Object.fromEntries(shapes[parseInt(shape, 36)].map(([name, word]) => [name, word ?? Number(numbers.shift())]));
    function turnOf(text) {
      const [next, ...decisions] = text.split(" ");
      const [draws = null, turns] = onwards[next] ?? [];
      return { decisions: decisions.map(decisionOf), draws, after: (value) => turnOf(turns.split(",")[value]) };
    }
    export const openingTurn = ({ earlyTie }, player, banker) => turnOf(openings[(earlyTie ? 100 : 0) + player * 10 + banker]);`;
}
