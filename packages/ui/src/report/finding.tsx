import { type CoupEvents, eventsOfType } from "@baccarat/engine";
import { describeResult, type Ruling } from "@baccarat/text";
import type { VNode } from "preact";
import { Points } from "../findings/points.js";
import { uncheckedPoints } from "../findings/ruling.js";
import { useTranslator } from "../language.js";
import type { ReportStatus } from "./status.js";

export function Headline({ text }: { text: string }): VNode {
  return <p class="headline">{text}</p>;
}

/** What can be said of a coup that one of our own tables dealt. */
export function OwnFinding({ coup, status }: { coup: CoupEvents; status: ReportStatus }): VNode {
  const t = useTranslator();
  const [decided] = eventsOfType(coup.events, "coup.decided");
  if (!decided) return <Headline text={t("report.noResult")} />;
  const result = describeResult(t, decided);
  const isAmended = coup.amendments.length > 0;
  const isVoided = coup.amendments.some(({ type }) => type === "coup.voided");
  if (status !== "verified") {
    const later = isAmended && t("report.amendedLater", { isVoided });
    return <Headline text={t.paragraph(t("report.logSays", { result }), later)} />;
  }
  const asDealt = t.paragraph(Boolean(decided.winner) && t("ruling.stands"), result);
  return (
    <>
      <Headline text={isAmended ? t("report.amended", { isVoided }) : asDealt} />
      <p>
        {t.paragraph(isAmended && t("report.asDealt", { result }), t("report.byTheRules", { isAmended }))}
      </p>
    </>
  );
}

/** The ruling on a coup that was dealt elsewhere. */
export function RecordedFinding({ ruling, status }: { ruling: Ruling; status: ReportStatus }): VNode {
  const t = useTranslator();
  const finding = ruling.judgement.stands && status !== "verified" ? t("report.noFault") : ruling.headline;
  const isWhole = status === "verified" || status === "faults";
  // The decisions that make a hand stand are listed with its cards.
  const points = ruling.points.filter(({ kind }) => kind !== "why");
  return (
    <>
      <Headline text={isWhole ? finding : t("report.onLogsWord", { finding })} />
      <Points points={[...points, ...uncheckedPoints(t, ruling)]} />
    </>
  );
}
