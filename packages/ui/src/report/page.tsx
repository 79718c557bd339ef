import { type CoupEvents, shoeNameOf, type Verdict } from "@baccarat/engine";
import type { KnockOn } from "@baccarat/regression";
import { coupIds, rulingOf, type Translator } from "@baccarat/text";
import type { VNode } from "preact";
import { Points } from "../findings/points.js";
import { useTranslator } from "../language.js";
import { printablePage } from "./document.js";
import { Headline, OwnFinding, RecordedFinding } from "./finding.js";
import { KnockOnSection } from "./knock-on.js";
import { ClaimsSection, CorrectionsSection, SettlementSection } from "./money.js";
import { Section, Time } from "./parts.js";
import { BetsSection, CardsSection } from "./play.js";
import { RulesSection } from "./rules.js";
import { EstablishedSection, reportStatusOf, StatusBanner } from "./status.js";

export interface Report {
  /** None when the log breaks off before the coup. */
  readonly coup: CoupEvents | undefined;
  readonly verdict: Verdict;
  readonly logName: string;
  /** The SHA-256 of the file's bytes, which can be checked without this program. */
  readonly fileHash: string | undefined;
  readonly command: string;
  readonly knockOn?: KnockOn | undefined;
}

/** Past this many lines about bets, smaller print keeps a full table on one page. */
const CROWD = 16;

function isCrowded({ events, amendments }: CoupEvents): boolean {
  return [...events, ...amendments].filter((event) => "stake" in event).length > CROWD;
}

function Particulars(coup: CoupEvents): VNode {
  const t = useTranslator();
  const { at } = coup.key;
  const place = t.list([t("report.id.shoe", { id: shoeNameOf(coup) }), ...coupIds(t, coup.key)]);
  const seated = [...coup.names].map(([seat, player]) => t("report.seated", { seat, player }));
  return (
    <p>
      {t.rich("report.particulars", { place, isTimed: Boolean(at), time: <Time at={at} /> })}{" "}
      {t.paragraph(...seated)}
    </p>
  );
}

function CoupSections({ coup, verdict, knockOn }: Report & { coup: CoupEvents }): VNode {
  const t = useTranslator();
  const status = reportStatusOf(verdict, coup);
  const ruling = rulingOf(t, coup, verdict.problems);
  return (
    <>
      {ruling ? (
        <RecordedFinding ruling={ruling} status={status} />
      ) : (
        <OwnFinding coup={coup} status={status} />
      )}
      <BetsSection {...coup} />
      <CardsSection coup={coup} ruling={ruling} />
      {ruling ? <ClaimsSection coup={coup} ruling={ruling} /> : <SettlementSection {...coup} />}
      {ruling?.judgement.misdeal && !knockOn && (verdict.coups > coup.key.coup || ruling.record.next) && (
        <p class="aside">{t("knockOn.reportHint")}</p>
      )}
      <CorrectionsSection {...coup} />
      <RulesSection {...coup} />
    </>
  );
}

function SourceSection({ verdict, logName, fileHash, command }: Report): VNode {
  const t = useTranslator();
  const isWhole = verdict.established.chain.status === "verified";
  const coded = (label: string, value: string | null | undefined) =>
    value ? [{ label, text: <code>{value}</code> }] : [];
  const points = [
    { label: t("report.log"), text: logName },
    ...coded(t(isWhole ? "report.logHash" : "report.lastGoodHash"), verdict.hash),
    ...coded(t("report.fileHash"), fileHash),
    ...coded(t("report.command"), command),
  ];
  return (
    <Section title={t("report.source")}>
      <Points points={points} />
      <p class="aside">{t("report.disclaimer")}</p>
    </Section>
  );
}

/** The same log and command give the same bytes. */
export function reportPage(t: Translator, report: Report): string {
  const { coup, verdict, knockOn } = report;
  const title = coup ? t("report.title", { coup: coup.key.coup }) : t("report.titleWithoutCoup");
  return printablePage(
    t,
    { title, class: coup && isCrowded(coup) ? "crowded" : undefined },
    <>
      {coup && <Particulars {...coup} />}
      <StatusBanner verdict={verdict} coup={coup} />
      {coup ? <CoupSections {...report} coup={coup} /> : <Headline text={t("report.unreadableCoup")} />}
      <EstablishedSection verdict={verdict} />
      <SourceSection {...report} />
      {coup && knockOn && <KnockOnSection knockOn={knockOn} ruleset={coup.ruleset} />}
    </>,
  );
}
