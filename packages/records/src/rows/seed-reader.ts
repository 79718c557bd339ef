import { commitsTo, type RoundSeeds, soundScheme } from "@baccarat/engine";
import { type Message, message, quote, readTypedSeeds, type TypedSeeds } from "@baccarat/text";
import { type SeedColumn, seedText } from "../cells/seeds.js";
import { type Fields, isBlank } from "../cells/values.js";
import { isBaccarat, type Seeding } from "../layout/find-seeds.js";
import type { Columns } from "../layout/mapping.js";

export const OTHER_GAME: Message = message("rounds.otherGame");

/** Reads the seeds and the nonce of each row of a bet history. */
export class SeedReader {
  readonly #columns: Columns;
  readonly #seeding: Seeding;

  constructor(columns: Columns, seeding: Seeding) {
    this.#columns = columns;
    this.#seeding = seeding;
  }

  isOtherGame(fields: Fields): boolean {
    const { gameColumn } = this.#seeding;
    const game = gameColumn === undefined ? undefined : fields.get(gameColumn);
    return !isBlank(game) && !isBaccarat(game);
  }

  /** Where seeds change within the file, a server seed or a commitment that was given is only for the rows that it fits. */
  #pairOf(ownSeed: string | undefined, ownCommitment: string | undefined): TypedSeeds {
    const { given, soleSeed, soleCommitment } = this.#seeding;
    const fit = (digest: string, seed: string) => commitsTo(digest, seed, soundScheme(given.scheme));
    // A site shows the hash in the seed's place until it reveals the seed.
    let serverSeed = ownSeed === ownCommitment ? undefined : ownSeed;
    let commitment = ownCommitment;
    if (given.serverSeed && !serverSeed)
      if (!commitment || commitment === soleCommitment || fit(commitment, given.serverSeed))
        serverSeed = given.serverSeed;
    if (given.commitment) {
      const isSole = ownSeed
        ? ownSeed === soleSeed
        : !this.#columns["server-seed"]?.length && commitment === soleCommitment;
      if (isSole || (serverSeed && fit(given.commitment, serverSeed))) commitment = given.commitment;
    }
    return { serverSeed, commitment };
  }

  /** None for a row with no nonce. What cannot be read is added to `faults`. */
  read(fields: Fields, faults: Message[]): RoundSeeds | undefined {
    const cell = (kind: SeedColumn) =>
      this.#columns[kind]
        ?.map((column) => seedText(fields.get(column), kind, this.#seeding.isSpaced))
        .find(Boolean);
    const nonce = cell("nonce");
    if (nonce === undefined) return undefined;
    const { scheme, clientSeed } = this.#seeding.given;
    const { serverSeed, commitment } = this.#pairOf(cell("server-seed"), cell("commitment"));
    const typed = { scheme, nonce, clientSeed: cell("client-seed") ?? clientSeed, serverSeed, commitment };
    const { seeds, mistakes } = readTypedSeeds(typed, []);
    for (const { field, message: why } of mistakes)
      faults.push(message("rounds.badCell", { field, value: quote(typed[field]), why }));
    return seeds;
  }
}

/** What the rows of one round share. */
export const roundKey = ({ serverSeed, commitment, clientSeed, nonce }: RoundSeeds): string =>
  `${nonce}\n${clientSeed}\n${commitment}\n${serverSeed}`;
