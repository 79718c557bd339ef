import type { Answer, FairnessReport } from "@baccarat/fairness";
import type { Translator } from "@baccarat/text";
import { printablePage } from "../report/document.js";
import { FairnessSheet } from "./sheet.js";
import { FAIRNESS_STYLE } from "./style.js";

export function fairnessPage(t: Translator, answer: Answer, report: FairnessReport): string {
  const sheet = <FairnessSheet answer={answer} report={report} level={2} />;
  return printablePage(t, { title: t("fairness.title"), style: FAIRNESS_STYLE }, sheet);
}
