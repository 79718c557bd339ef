/** Input that cannot be used. Its `fact` says what is wrong and where; each folder lists the facts that it throws. */
export class BadInput<Fact extends { readonly code: string }> extends Error {
  readonly code: string;
  /** @internal */
  readonly fact: Fact;

  constructor(fact: Fact, message: string = fact.code) {
    super(message);
    this.code = fact.code;
    this.fact = fact;
  }
}
