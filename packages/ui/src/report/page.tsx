import { reportStatusOf, showCoup } from "@baccarat/cases";
import type { CoupEvents, Verdict } from "@baccarat/engine";
import type { KnockOn } from "@baccarat/regression";
import type { Translator } from "@baccarat/text";
import type { VNode } from "preact";
import { Points } from "../findings/points.js";
import { useTranslator } from "../language.js";
import { CoupPlace, CoupSections, isCrowded } from "./coup.js";
import { printablePage } from "./document.js";
import { Headline } from "./finding.js";
import { KnockOnSection } from "./knock-on.js";
import { coded, Section } from "./parts.js";
import { Established, StatusBanner } from "./status.js";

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

function Coup({ coup, verdict, knockOn }: Report & { coup: CoupEvents }): VNode {
  const t = useTranslator();
  const shown = showCoup(t, coup, reportStatusOf(verdict, coup), verdict);
  const { ruling } = shown;
  return (
    <CoupSections {...shown}>
      {ruling?.judgement.misdeal && !knockOn && (verdict.coups > coup.key.coup || ruling.record.next) && (
        <p class="aside">{t("knockOn.reportHint")}</p>
      )}
    </CoupSections>
  );
}

function SourceSection({ verdict, logName, fileHash, command }: Report): VNode {
  const t = useTranslator();
  const isWhole = verdict.established.chain.status === "verified";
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
      {coup && <CoupPlace {...coup} />}
      <StatusBanner verdict={verdict} coup={coup} />
      {coup ? <Coup {...report} coup={coup} /> : <Headline text={t("report.unreadableCoup")} />}
      <Section title={t("report.established")}>
        <Established verdict={verdict} />
      </Section>
      <SourceSection {...report} />
      {coup && knockOn && <KnockOnSection knockOn={knockOn} ruleset={coup.ruleset} />}
    </>,
  );
}
