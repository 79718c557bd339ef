import { isAboutReceipt, type Verdict } from "@baccarat/engine";
import { listUnchecked, type Translator } from "@baccarat/text";

export interface VerdictBadge {
  readonly tone: "good" | "warn" | "bad" | "busy";
  readonly text: string;
}

/** A verdict in a few words. Only a log that has been read to its close, and holds, is called verified. */
export function badgeOf(
  t: Translator,
  { verdict, mistake }: { verdict?: Verdict; mistake?: Error },
): VerdictBadge {
  if (mistake) return { tone: "warn", text: t("badge.mistyped") };
  if (!verdict) return { tone: "busy", text: t("badge.checking") };
  const { problems, unchecked } = verdict;
  const faults = problems.filter(
    (problem) => problem.code !== "unfinished" && !isAboutReceipt(problem),
  ).length;
  if (faults) return { tone: "bad", text: t("badge.faults", { faults }) };
  if (problems.some(isAboutReceipt)) return { tone: "bad", text: t("badge.receiptNotHeld") };
  if (!verdict.ok) return { tone: "warn", text: t("badge.unfinished") };
  if (unchecked.includes("ending")) return { tone: "warn", text: t("badge.live") };
  if (unchecked.includes("completeness")) return { tone: "warn", text: t("badge.partial") };
  if (unchecked.length === 0) return { tone: "good", text: t("badge.verified") };
  return { tone: "good", text: t("badge.verifiedInPart", { unchecked: listUnchecked(t, verdict) }) };
}
