import { type Card, type Currency, rankOf, type Suit, suitOf } from "@baccarat/engine";

const SUIT_SYMBOLS: Readonly<Record<Suit, string>> = { S: "♠", H: "♥", D: "♦", C: "♣" };

/** `10♦`, for the eye. */
export function showCard(card: Card): string {
  const suit = suitOf(card);
  return (rankOf(card) ?? "0").replace("T", "10") + (suit ? SUIT_SYMBOLS[suit] : "");
}

export function showCards(cards: readonly Card[]): string {
  return cards.map(showCard).join(" ");
}

/** Someone else's record can hold a fraction of the minor unit, which takes as many more places as it needs. */
export function showAmount(amount: number | bigint, { minorDigits }: Currency): string {
  if (typeof amount === "number" && !Number.isSafeInteger(amount))
    return (amount / 10 ** minorDigits).toLocaleString("en-US", {
      useGrouping: false,
      maximumSignificantDigits: 15,
    });
  const digits = String(amount < 0 ? -amount : amount).padStart(minorDigits + 1, "0");
  const point = digits.length - minorDigits;
  return `${amount < 0 ? "-" : ""}${digits.slice(0, point)}${minorDigits ? "." : ""}${digits.slice(point)}`;
}

/** A gain or a loss, with its sign. */
export function showNet(net: number | bigint, currency: Currency): string {
  return `${net > 0 ? "+" : ""}${showAmount(net, currency)}`;
}

/** A user's value as it appears in a message: quoted, and cut short so that a huge one cannot flood it. */
export function quote(value: unknown): string {
  const text = JSON.stringify(value) ?? String(value);
  return text.length > 80 ? `${text.slice(0, 77)}...` : text;
}

const UNSAFE = /[\p{Control}\p{Bidi_Control}\p{Line_Separator}\p{Paragraph_Separator}]/gu;
const spellOut = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** Text that cannot move the cursor, start a line or reverse its neighbours. JSON stays the same JSON. */
export function safe(text: string): string {
  return text.replace(UNSAFE, spellOut);
}
