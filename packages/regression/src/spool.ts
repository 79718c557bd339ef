import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

const BATCH_CHARACTERS = 262_144;

/** A long list of JSON values, kept compressed. It can be read any number of times. */
export class Spool<Value> implements Iterable<Value> {
  readonly #packed: Uint8Array[] = [];
  #batch = "";

  add(value: Value): void {
    this.#batch += `${this.#batch && ","}${JSON.stringify(value)}`;
    if (this.#batch.length < BATCH_CHARACTERS) return;
    this.#packed.push(deflateSync(strToU8(this.#batch), { level: 1 }));
    this.#batch = "";
  }

  *[Symbol.iterator](): Generator<Value> {
    for (const bytes of this.#packed) yield* JSON.parse(`[${strFromU8(inflateSync(bytes))}]`);
    yield* JSON.parse(`[${this.#batch}]`);
  }
}
