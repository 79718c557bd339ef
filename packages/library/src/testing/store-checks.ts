import { canonicalJson, type OpenStore, type TableStore } from "@baccarat/engine";
import { verifyLog } from "../logs.js";
import { openDurableTable, openTable } from "../tables.js";

export interface StoreCheck {
  readonly name: string;
  /** Rejects, saying why, if the store breaks the promise. */
  run(): Promise<void>;
}

function expectSame(what: string, actual: unknown, expected: unknown): void {
  const [got, wanted] = [actual, expected].map((value) => canonicalJson([value]).slice(1, -1));
  if (got !== wanted)
    throw new Error(`${what}: expected ${wanted?.slice(0, 300)}, got ${got?.slice(0, 300)}`);
}

async function using<Result>(store: TableStore, work: (open: OpenStore) => Promise<Result>): Promise<Result> {
  const open = await store.open();
  try {
    return await work(open);
  } finally {
    await open.close();
  }
}

const linesOf = (store: TableStore) => using(store, async (open) => [...(await open.readLines())]);

const CHECKS: Record<string, (store: TableStore) => Promise<void>> = {
  async "starts with no lines and no seed"(store) {
    expectSame("Lines", await linesOf(store), []);
    expectSame("Seed", await using(store, (open) => open.readSeed()), undefined);
  },

  async "gives lines back unchanged and in order, at once and after reopening"(store) {
    const many = Array.from({ length: 300 }, (_, seq) => `{"seq":${seq}}`);
    const odd = ['{"b": 1.0,"a":"百家乐 🂡 \\n \\u0000"}', `{"long":"${"♠".repeat(200_000)}"}`];
    await using(store, async (open) => {
      for (const lines of [many, [], odd]) await open.append(lines);
      expectSame("Lines before closing", [...(await open.readLines())], [...many, ...odd]);
    });
    await using(store, (open) => open.append(["{}"]));
    expectSame("Lines after reopening", await linesOf(store), [...many, ...odd, "{}"]);
  },

  async "keeps the newest seed exactly, and apart from the lines"(store) {
    for (const seed of ["first", " 第二\n"]) {
      await using(store, (open) => open.writeSeed(seed));
      expectSame("Seed", await using(store, (open) => open.readSeed()), seed);
    }
    expectSame("Lines", await linesOf(store), []);
  },

  async "refuses a second writer until the first has closed"(store) {
    const refusal = await using(store, () =>
      store.open().then(
        (second) => second.close(),
        (error) => error?.code,
      ),
    );
    expectSame("The second writer's error code", refusal, "store-locked");
    await using(store, (open) => open.append(["{}"]));
  },

  async "carries a sealed table over a restart, acting once on a repeated command"(store) {
    const bet = { type: "bet", seat: 1, on: "banker", stake: 100, commandId: "bet" } as const;
    const before = await openDurableTable(store);
    for (const command of [{ type: "join", seat: 1 }, { type: "deal" }, bet] as const)
      await before.send(command);
    await before.release();
    const after = await openDurableTable(store);
    await after.send(bet);
    const { state } = after;
    for (const type of ["deal", "close"] as const) await after.send({ type });
    await after.release();
    expectSame("State", state, before.state);
    expectSame("Problems", verifyLog(await linesOf(store)).problems, []);
  },

  async "finishes a coup of which only the first lines were stored"(store) {
    const table = openTable({ seed: "store check" });
    table.send({ type: "deal" });
    const lines = table.log().trimEnd().split("\n");
    await using(store, (open) => open.append(lines.slice(0, -4)));
    await (await openDurableTable(store)).release();
    expectSame("Lines", await linesOf(store), lines);
  },
};

/**
 * Tests that any store must pass, for any test runner. `makeStore` gives a new, empty store each time.
 * Whether a write survives a power cut, and a lock its holder's death, cannot be seen from inside one process.
 */
export function storeChecks(makeStore: () => TableStore | Promise<TableStore>): StoreCheck[] {
  return Object.entries(CHECKS).map(([name, check]) => ({ name, run: async () => check(await makeStore()) }));
}
