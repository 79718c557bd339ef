import { type CoupEvents, eventsOfType, isDamaged, recordOf, type Verdict } from "@baccarat/engine";
import { describeResult, type Ruling, rulingOf, type Translator } from "@baccarat/text";
import type { ExaminedFile } from "./case-examine.js";
import { isDistinctive, placeOf } from "./find/identity.js";

/**
 * How far a report can vouch for its coup. `faults`: a record from elsewhere that is whole, and breaks the
 * rules somewhere. `unfinished`: a live log that stops inside the coup. `broken`: anything else that fails.
 */
export type ReportStatus = "verified" | "faults" | "unfinished" | "broken";

export function reportStatusOf(verdict: Verdict, coup: CoupEvents | undefined): ReportStatus {
  if (isDamaged(verdict)) return "broken";
  if (coup?.events.at(-1)?.type !== "chain.linked") return "unfinished";
  return verdict.ok ? "verified" : "faults";
}

export const isWhole = (status: ReportStatus): status is "verified" | "faults" =>
  status === "verified" || status === "faults";

/** A coup as one copy of a report shows it. */
export interface ShownCoup {
  readonly coup: CoupEvents;
  readonly status: ReportStatus;
  /** For a coup that was dealt elsewhere. */
  readonly ruling: Ruling | undefined;
  /** The finding in a sentence or two. */
  readonly headline: string;
  /** It holds one patron's bets alone, so nothing may speak for the rest. */
  readonly isPatrons?: boolean;
}

function ownHeadline(t: Translator, coup: CoupEvents, status: ReportStatus): string {
  const [decided] = eventsOfType(coup.events, "coup.decided");
  if (!decided) return t("report.noResult");
  const result = describeResult(t, decided);
  const isAmended = coup.amendments.length > 0;
  const isVoided = coup.amendments.some(({ type }) => type === "coup.voided");
  if (status !== "verified")
    return t.paragraph(t("report.logSays", { result }), isAmended && t("report.amendedLater", { isVoided }));
  if (isAmended) return t("report.amended", { isVoided });
  return t.paragraph(Boolean(decided.winner) && t("ruling.stands"), result);
}

export function showCoup(
  t: Translator,
  coup: CoupEvents,
  status: ReportStatus,
  { problems, isPatrons }: { problems?: Verdict["problems"]; isPatrons?: boolean },
): ShownCoup {
  const ruling = rulingOf(t, coup, problems);
  if (!ruling) return { coup, status, ruling, isPatrons, headline: ownHeadline(t, coup, status) };
  const noFault = isPatrons ? t("case.noFaultForPatron") : status !== "verified" && t("report.noFault");
  const finding = (ruling.judgement.stands && noFault) || ruling.headline;
  return {
    coup,
    status,
    ruling,
    isPatrons,
    headline: isWhole(status) ? finding : t("report.onLogsWord", { finding }),
  };
}

export const hasBets = ({ coup }: ShownCoup): boolean =>
  coup.events.some((event) => "stake" in event || "staked" in event);

/** One of a case's coups. */
export interface CaseCoup {
  /** Its place in the case, and its file's, counting from 1. */
  readonly item: number;
  readonly fileNumber: number;
  readonly file: ExaminedFile;
  readonly number: number;
  /** None if its file cannot be reported on, or does not hold it. */
  readonly shown: ShownCoup | undefined;
  /** The item that is this same coup in another file, such as its extract, and whose money is counted. */
  readonly sameAs?: number;
  /** That of its bets which name none. It is given only in a case that has several. */
  readonly currency?: string;
}

/** What two files' coups share if they are one. Cards and bets alone can recur, so it takes a round, a time or a row too. */
function likenessOf({ key, events, names }: CoupEvents): string | undefined {
  const { player, banker, bets, line } = recordOf(events);
  const stakes = [
    bets?.map((bet) => [bet.seat, bet.player, bet.on, bet.stake, bet.net, bet.currency]),
    eventsOfType(events, "bet.settled").map((bet) => [
      bet.seat,
      names.get(bet.seat),
      bet.on,
      bet.stake,
      bet.net,
    ]),
    eventsOfType(events, "command.refused").length,
  ];
  const mark = key.round ?? key.at ?? line;
  return mark === undefined ? undefined : JSON.stringify([key.table, mark, key.at, player, banker, stakes]);
}

/** Where that could be chance, only the chain tells: a record's coup has the same link in its log. */
function identityOf(coup: CoupEvents): string | undefined {
  return isDistinctive(placeOf(coup))
    ? likenessOf(coup)
    : eventsOfType(coup.events, "chain.linked").at(-1)?.hash;
}

export function coupsOfCase(t: Translator, files: readonly ExaminedFile[]): CaseCoup[] {
  const listed = files.flatMap((file, place) =>
    file.source.coups.map((number) => {
      const coup = file.read?.coups.find(({ key }) => key.coup === number);
      const verdict = file.read?.verdict;
      const shown = coup && verdict && showCoup(t, coup, reportStatusOf(verdict, coup), verdict);
      const identity = shown && isWhole(shown.status) ? identityOf(shown.coup) : undefined;
      return { fileNumber: place + 1, file, number, shown, identity };
    }),
  );
  // An extract lacks what was decided after it was cut, and proves less than its source.
  const weightOf = ({ shown }: (typeof listed)[number]) =>
    shown
      ? (shown.coup.rulings?.length ?? 0) +
        shown.coup.amendments.length +
        (shown.coup.key.sourceCoup ? 0 : 0.5)
      : 0;
  const currencies = new Set(
    listed.flatMap(({ file, shown }) =>
      [file.read?.verdict, ...(shown?.ruling?.judgement.claims ?? [])].flatMap(
        (money) => money?.currency ?? [],
      ),
    ),
  );
  return listed.map(({ identity, ...coup }, place) => {
    const same = listed.filter((other) => identity !== undefined && other.identity === identity);
    const [counted] = same.sort((one, other) => weightOf(other) - weightOf(one));
    // No sum rests on a table's own corrections, so a coup that has any is always shown.
    const isRepeat = counted && counted.file !== coup.file && !coup.shown?.coup.amendments.length;
    const sameAs = isRepeat ? listed.indexOf(counted) + 1 : undefined;
    // A record's log in format 1 names no currency.
    const currency = [coup, ...same].map(({ file }) => file.read?.verdict.currency).find(Boolean);
    return { ...coup, item: place + 1, sameAs, currency: currencies.size > 1 ? currency : undefined };
  });
}

/** The items that are counted apart though they look alike or bear one table's one round, as when a hand is typed in as well. */
export function possibleRepeats(coups: readonly CaseCoup[]): number[] {
  const counted = coups.flatMap(({ shown, sameAs, item, file }) =>
    shown?.ruling && !sameAs ? { item, file, key: shown.coup.key, likeness: likenessOf(shown.coup) } : [],
  );
  type Counted = (typeof counted)[number];
  const isAlike = ({ file, key, likeness }: Counted, other: Counted) => {
    const isOtherTable = key.table && other.key.table && key.table !== other.key.table;
    const isOneRound = key.round && key.round === other.key.round && !isOtherTable;
    return file !== other.file && (isOneRound || (likeness && likeness === other.likeness));
  };
  return counted.filter((one) => counted.some((other) => isAlike(one, other))).map(({ item }) => item);
}
