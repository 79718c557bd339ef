import type { Translator } from "./translator.js";

/** Past this many, the sentences kept so far are dropped, so that memory stays flat however varied a log is. */
const MOST_KEPT = 5_000;

/** Sentences by language, and then by each thing that they depend on in turn. */
interface Branch {
  readonly next: Map<unknown, Branch>;
  sentence?: string;
}

/** For sentences that a long log repeats many times. `dependsOn` must list all that the sentence does. */
export function remembered<Given extends unknown[]>(
  dependsOn: (...given: Given) => readonly unknown[],
  describe: (t: Translator, ...given: Given) => string,
): (t: Translator, ...given: Given) => string {
  const root: Branch = { next: new Map() };
  let kept = 0;
  return (t, ...given) => {
    let branch = branchFor(root, t);
    for (const value of dependsOn(...given)) branch = branchFor(branch, value);
    if (branch.sentence === undefined && ++kept % MOST_KEPT === 0) root.next.clear();
    branch.sentence ??= describe(t, ...given);
    return branch.sentence;
  };
}

function branchFor({ next }: Branch, value: unknown): Branch {
  let branch = next.get(value);
  if (!branch) {
    branch = { next: new Map() };
    next.set(value, branch);
  }
  return branch;
}
