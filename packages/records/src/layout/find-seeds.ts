import { commitsTo } from "@baccarat/engine";
import { InputError, message, type TypedSeeds } from "@baccarat/text";
import { SEED_COLUMNS, type SeedColumn, seedColumnOf, seedText } from "../cells/seeds.js";
import type { LeftOut } from "./find-left-out.js";
import { columnAnswer, listNames } from "./questions.js";
import type { Sample } from "./sample.js";

/** How the seeds of a bet history are to be read. */
export interface Seeding {
  /** What the user gave beside the file. */
  readonly given: TypedSeeds;
  /** The sample's only server seed and its only commitment, where its seeds do not change. */
  readonly soleSeed?: string;
  readonly soleCommitment?: string;
  /** The file has a space after each separator, which is no part of a seed. */
  readonly isSpaced: boolean;
  /** The column that names each row's game, since one pair of seeds serves all of a site's games. */
  readonly gameColumn?: string;
}

export const isBaccarat = (value: unknown): boolean => typeof value === "string" && /baccarat/i.test(value);

function soleValue(sample: Sample, kind: SeedColumn, isSpaced: boolean): string | undefined {
  const texts = new Set(
    sample.columnsOf(kind).flatMap(({ values }) => values.map((value) => seedText(value, kind, isSpaced))),
  );
  return texts.size === 1 ? [...texts][0] : undefined;
}

/** A column that is only called `hash` is the commitment if it holds a server seed's. */
function takeBareHash(sample: Sample, given: TypedSeeds): void {
  const [column = ""] = sample.fields["server-seed"] ?? [];
  const fits = (id: string) =>
    sample.rows.some((row) => {
      const seed = seedText(row.get(column), "server-seed") ?? given.serverSeed;
      return seed && commitsTo(String(row.get(id)), seed);
    });
  const found = sample.free.find(({ id }) => /hash|sha/i.test(id) && fits(id));
  if (found) sample.take("commitment", [found]);
}

/** Takes the columns of seeds, if the file is a bet history. It comes first, since a seed can look like anything. */
export function findSeeds(sample: Sample, given: TypedSeeds | undefined): Seeding | undefined {
  const named = (kind: SeedColumn) =>
    sample.isSettled(kind)
      ? sample.columnsOf(kind)
      : sample.free
          .filter(({ id }) => seedColumnOf(id) === kind)
          .sort((one, other) => one.id.length - other.id.length)
          .slice(0, 1);
  const kinds = SEED_COLUMNS.filter((kind) => named(kind).length > 0);
  if (!kinds.includes("nonce")) {
    if (!given) return undefined;
    const columns = listNames(sample.all.map(({ id }) => id));
    throw new InputError(
      "bad-mapping",
      message("rounds.ask.nonce", { answer: columnAnswer("nonce"), columns }),
    );
  }
  if (kinds.length === 1 && !given && !sample.isSettled("nonce")) return undefined;
  for (const kind of kinds) sample.take(kind, named(kind));
  if (!sample.isSettled("commitment")) takeBareHash(sample, given ?? {});
  const isSpaced = [...sample.columnsOf("nonce"), ...sample.columnsOf("commitment")].some(
    ({ values }) => values.length > 0 && values.every((value) => /^ \S/.test(String(value))),
  );
  if (isSpaced) sample.notes.push(message("rounds.spaced"));
  const games = sample.free.find(({ id, values }) => /game/i.test(id) && values.some(isBaccarat));
  return {
    given: given ?? {},
    soleSeed: soleValue(sample, "server-seed", isSpaced),
    soleCommitment: soleValue(sample, "commitment", isSpaced),
    isSpaced,
    gameColumn: games?.id,
  };
}

/** In a bet history a bare id is as likely each bet's, and would make two bets on one round seem two rounds. */
export function releaseBareId(sample: Sample, given: readonly string[] | undefined): void {
  if (!given && sample.columnsOf("round").some(({ name }) => name.only("id"))) sample.release("round");
}

/** Says so where a file has seeds or nonces, but not both. */
export function leftOutOfSeeds(sample: Sample): LeftOut[] {
  const kinds = sample.free.flatMap(({ id, values }) => (values.length && seedColumnOf(id)) || []);
  if (sample.isSettled("nonce") || !kinds.some((kind) => kind === "nonce" || kind === "server-seed"))
    return [];
  const said = kinds.includes("nonce")
    ? message("rounds.noSeeds", { answer: columnAnswer("server-seed") })
    : message("rounds.noNonces", { answer: columnAnswer("nonce") });
  return [{ what: "seeds", message: said }];
}
