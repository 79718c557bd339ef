/** A failed check. Test runners that know `actual` and `expected`, as vitest does, show a diff of them. */
export class Mismatch extends Error {
  override readonly name = "AssertionError";
  readonly showDiff = true;
  readonly actual: unknown;
  readonly expected: unknown;

  constructor(message: string, actual: unknown, expected: unknown) {
    super(message);
    this.actual = actual;
    this.expected = expected;
  }
}
