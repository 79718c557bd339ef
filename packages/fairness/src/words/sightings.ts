import { type Card, WINNERS, type Winner } from "@baccarat/engine";
import { cardName, showCard, sideName, type Translator } from "@baccarat/text";
import type { Count, FairnessTest, Net, Repeat, Sighting, Stretch, Subject } from "../report.js";
import { howOften, moneyOf, roughly } from "./figures.js";
import { scopeText, spanText } from "./places.js";

/** Cards or results in a row, and where they lie. */
export interface Exhibit {
  readonly place: string;
  readonly coup: number;
  readonly items: readonly string[];
  /** The stretch goes on past its items. */
  readonly isCut: boolean;
}

export interface WordedSighting {
  /** What was seen, and how often chance alone gives as much. */
  readonly text: string;
  /** One stretch, or two to be set side by side. */
  readonly exhibits: readonly Exhibit[];
}

type Item = Card | Winner;
type Figure = Count | Net | Stretch<Item> | Repeat<Item>;

const isWinner = (item: Item | undefined): item is Winner => WINNERS.includes(item as Winner);

/** What a count is of, as the label of a row. */
export function subjectLabel(t: Translator, subject: Subject): string {
  switch (subject.of) {
    case "value":
      return t("fairness.subject.value", subject);
    case "rank":
      return t("fairness.subject.rank", subject);
    case "suit":
      return t("fairness.subject.suit", subject);
    case "card":
      return t("fairness.subject.card", { card: cardName(t, subject.card) });
    case "winner":
      return t("fairness.subject.winner", subject);
    case "total":
      return t("fairness.subject.total", { hand: sideName(t, subject.hand), total: subject.total });
    case "streak":
      return t("fairness.subject.streak", subject);
    case "tie-after-tie":
      return t("fairness.subject.tie-after-tie");
  }
}

function countText(t: Translator, { subject, observed, among, expected }: Count): string {
  return t("fairness.seen.count", {
    subject: subjectLabel(t, subject),
    of: subject.of.replaceAll("-", ""),
    observed,
    among,
    expected: roughly(expected),
  });
}

function netText(t: Translator, net: Net): string {
  const money = moneyOf(t, net);
  return t("fairness.seen.net", {
    isLarge: net.from !== undefined,
    from: money.amount(net.from ?? 0),
    coups: net.coups,
    staked: money.amount(net.staked),
    observed: money.net(net.observed),
    expected: money.net(net.expected),
  });
}

function seenText(t: Translator, figure: Figure): string {
  if ("subject" in figure) return countText(t, figure);
  if ("staked" in figure) return netText(t, figure);
  if ("again" in figure) {
    const { kind, again } = figure;
    return t(`fairness.seen.${kind}`, { length: again.length, areResults: isWinner(again.items[0]) });
  }
  const { length, items } = figure;
  if (!isWinner(items[0])) return t("fairness.seen.order", { length });
  const side = items.find((item) => item !== "tie") as Winner;
  return t("fairness.seen.streak", { length, side: sideName(t, side) });
}

function exhibitOf(t: Translator, stretch: Stretch<Item>, namesFile: boolean): Exhibit {
  const { from, items, length } = stretch;
  return {
    place: spanText(t, stretch, namesFile),
    coup: from.coup,
    items: items.map((item) => (isWinner(item) ? t("fairness.letter", { winner: item }) : showCard(item))),
    isCut: length > items.length,
  };
}

export function wordSightings(t: Translator, test: FairnessTest, namesFile: boolean): WordedSighting[] {
  return (test.sightings as readonly Sighting<Figure>[]).map(({ scope, figure, p }) => {
    const stretches = "again" in figure ? [figure.first, figure.again] : "items" in figure ? [figure] : [];
    const seen = seenText(t, figure);
    const isInTwoFiles = "again" in figure && figure.first.from.file !== figure.again.from.file;
    return {
      text: t.paragraph(
        scope.of === "all" ? seen : t("fairness.scoped", { scope: scopeText(t, scope, namesFile), seen }),
        t("fairness.byChance", { often: howOften(t, p, "atMost") }),
        isInTwoFiles && t("fairness.twoFiles"),
      ),
      exhibits: stretches.map((stretch) => exhibitOf(t, stretch, namesFile)),
    };
  });
}
