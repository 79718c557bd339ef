import { type ReportStatus, reportStatusOf } from "@baccarat/cases";
import { ASPECTS, type CoupEvents, type Problem, type Verdict, versionsOf } from "@baccarat/engine";
import { describeEvent, layOutVerdict, problemParts, type Translator, withPlace } from "@baccarat/text";
import type { ComponentChildren, VNode } from "preact";
import { DataTable } from "../findings/data-table.js";
import { Points } from "../findings/points.js";
import { Aspects } from "../findings/verdict.js";
import { useTranslator } from "../language.js";

const PROBLEMS_SHOWN = 3;

function ProblemEvidence({ problem }: { problem: Problem }): VNode {
  const t = useTranslator();
  const versions = versionsOf(problem)?.map((event) => describeEvent(t, event, problem.ruleset));
  const parts = problemParts(t, problem, { omitVersions: true });
  return (
    <>
      <p>{withPlace(t, problem, t.paragraph(...parts))}</p>
      {versions && (
        <DataTable columns={[t("report.column.expected"), t("report.column.recorded")]} rows={[versions]} />
      )}
    </>
  );
}

interface BannerProps {
  readonly verdict: Verdict;
  readonly coup: CoupEvents | undefined;
}

function describeStatus(
  t: Translator,
  { verdict, coup }: BannerProps,
  status: ReportStatus,
): ComponentChildren {
  const { problems, established, ok } = verdict;
  const lead = (words: ComponentChildren) => (
    <strong class={status === "verified" ? "verified" : "failed"}>{words}</strong>
  );
  switch (status) {
    case "verified": {
      const unproven = ASPECTS.filter(
        (aspect) => established[aspect].status !== "verified" && aspect !== "chain",
      );
      const lacking = verdict.unchecked.filter((point) => point === "cards" || point === "completeness");
      const open = [...lacking, ...unproven];
      const aspects = open.map((aspect) => t(`aspect.${aspect}`)).join(t("report.betweenAspects"));
      return t.rich("report.status.verified", { lead, count: open.length, aspects });
    }
    case "faults": {
      const here = problems.filter((problem) => problem.coup === coup?.key.coup).length;
      return t.rich("report.status.faults", {
        lead,
        faults: problems.length,
        here,
        isAllHere: here === problems.length,
      });
    }
    case "unfinished":
      return t.rich("report.status.unfinished", { lead, logHolds: ok });
    case "broken":
      return t.rich("report.status.broken", { lead });
  }
}

/** The box at the top of the page, which says whether anything under it can be relied on. */
export function StatusBanner(props: BannerProps): VNode {
  const t = useTranslator();
  const status = reportStatusOf(props.verdict, props.coup);
  // In a record from elsewhere, faults of play come before the one that stopped the checking.
  const shown = status === "broken" ? props.verdict.problems.slice(-PROBLEMS_SHOWN) : [];
  return (
    <div class={status === "verified" ? "status" : "status broken"}>
      <p>{describeStatus(t, props, status)}</p>
      {shown.map((problem, place) => (
        <ProblemEvidence key={place} problem={problem} />
      ))}
      {shown.at(-1)?.code === "unfinished" && <p>{t("report.liveHint")}</p>}
    </div>
  );
}

export function Established({ verdict }: { verdict: Verdict }): VNode {
  const t = useTranslator();
  const { aspects, notes } = layOutVerdict(t, verdict);
  const { chain, signature } = verdict.established;
  const isRewritable = chain.status === "verified" && signature.status !== "verified";
  const remarks = isRewritable ? [...notes, t("report.rewritable")] : notes;
  return (
    <>
      <Aspects aspects={aspects} statusText={(status) => t(`report.aspect.${status}`)} />
      {remarks.length > 0 && <Points points={remarks.map((text) => ({ label: t("report.note"), text }))} />}
    </>
  );
}
