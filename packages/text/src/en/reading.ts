/** What was typed and cannot be read. */
export const READING_MESSAGES = {
  "read.unknownCard":
    "{word} (card {place}) is not a card. Write a rank (A, 2-10, J, Q, K) and a suit (S, H, D, C), as in 9H or 10d.",
  "read.unknownCardOnLine":
    "{word} (card {place}, on line {line}) is not a card. Write a rank (A, 2-10, J, Q, K) and a suit (S, H, D, C), as in 9H or 10d.",
  "read.negativeAmount": "The amount {amount} is negative. Give it without a sign.",
  "read.notAnAmount":
    "The amount {amount} is not a number. Write it as 25 or 12.50, with no currency sign or thousands separator.",
  "read.amountTooFine":
    "The amount {amount} is finer than the smallest unit, {unit}. Use at most {places} decimal places.",
  "read.amountTooLarge": "The amount {amount} is past the limit of {limit}.",
  "read.unknownResultLetter": "Result {place}, {letter}, is not B, P or T. Write results as in BPPTB.",
  "read.notATime":
    '{text} is not a time. Put the year first, as in "2026-03-01 21:05", or give just "21:05".',
} as const;
