import { InputError, message, quote } from "@baccarat/text";

export const ATTRIBUTES = [
  "src",
  "cards",
  "rules",
  "coup",
  "seat",
  "player",
  "step",
  "public-key",
  "live",
] as const;

export interface Settings {
  readonly src?: string;
  readonly cards?: string;
  readonly rules?: string;
  readonly coup?: number;
  readonly seat?: number;
  readonly player?: string;
  readonly step?: number;
  readonly publicKey?: string;
  readonly live: boolean;
}

/** An attribute that is there but empty is a mistake: a blank `player` must not show everyone. */
export function settingsOf(element: Element): Settings {
  const text = (name: (typeof ATTRIBUTES)[number]) => {
    const value = element.getAttribute(name)?.trim();
    if (value === "") throw new InputError("bad-attribute", message("embed.blank", { name }));
    return value;
  };
  const number = (name: "coup" | "seat" | "step") => {
    const value = text(name);
    if (value === undefined) return undefined;
    if (/^0*[1-9]\d{0,14}$/.test(value)) return Number(value);
    throw new InputError("bad-attribute", message("embed.notNumber", { name, value: quote(value) }));
  };
  return {
    src: text("src"),
    cards: text("cards"),
    rules: text("rules"),
    coup: number("coup"),
    seat: number("seat"),
    player: text("player"),
    step: number("step"),
    publicKey: text("public-key"),
    live: element.hasAttribute("live") && element.getAttribute("live") !== "false",
  };
}
