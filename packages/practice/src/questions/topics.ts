import { type BetName, isMainBet, offeredBets, type Ruleset } from "@baccarat/engine";
import { InputError, message, quote } from "@baccarat/text";

export const TOPICS = ["totals", "naturals", "draws", "winner", "payouts", "misdeals", "side-bets"] as const;
export type Topic = (typeof TOPICS)[number];

/** No lesson teaches side bets, so they are asked only on request. */
export const USUAL_TOPICS: readonly Topic[] = TOPICS.filter((topic) => topic !== "side-bets");

/** Among the usual topics, half of all questions are on the tableau. */
export function shareOf(topic: Topic): number {
  return topic === "draws" ? 5 : 1;
}

export function topicOfBet(bet: BetName): Topic {
  return isMainBet(bet) ? "payouts" : "side-bets";
}

export function betsFor(topic: Topic, ruleset: Ruleset): BetName[] {
  return offeredBets(ruleset).filter((bet) => topicOfBet(bet) === topic);
}

/** Those of `topics` that these rules give something to ask about, in their fixed order. */
export function askableTopics(topics: readonly Topic[], ruleset: Ruleset): Topic[] {
  const isOnBets = (topic: Topic) => topic === "payouts" || topic === "side-bets";
  const askable = TOPICS.filter(
    (topic) => topics.includes(topic) && (!isOnBets(topic) || betsFor(topic, ruleset).length > 0),
  );
  if (askable.length > 0) return askable;
  throw new InputError("no-topic", message("drill.noSuchBets", { rules: quote(ruleset.name) }));
}

/** Topics separated by commas or spaces, in any case, singular or plural. */
export function parseTopics(text: string): Topic[] {
  const bare = (word: string) => word.toLowerCase().replace(/[_-]|s$/g, "");
  return (text.match(/[^\s,;]+/g) ?? [text]).flatMap((word) => {
    if (bare(word) === "all") return TOPICS;
    const topic = TOPICS.find((known) => bare(known) === bare(word));
    if (topic) return topic;
    throw new InputError(
      "unknown-topic",
      message("drill.unknownTopic", { topic: quote(word), topics: TOPICS }),
    );
  });
}
