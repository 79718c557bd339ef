type Numbers = Uint8Array | Uint32Array;

/** A list of whole numbers outside the collector's heap, which grows to several times whatever it holds. */
export class NumberList {
  length = 0;
  readonly #Kind: new (
    length: number,
  ) => Numbers;
  #items: Numbers;

  constructor(Kind: new (length: number) => Numbers) {
    this.#Kind = Kind;
    this.#items = new Kind(16);
  }

  push(item: number): void {
    if (this.length === this.#items.length) {
      const longer = new this.#Kind(2 * this.length);
      longer.set(this.#items);
      this.#items = longer;
    }
    this.#items[this.length++] = item;
  }

  /** 0 outside the list. */
  get(place: number): number {
    return this.#items[place] ?? 0;
  }
}
