import { isAboutReceipt } from "@baccarat/engine";
import { counted } from "@baccarat/text";
import type { Controller } from "./controller.js";

export interface Standing {
  readonly tone: "good" | "warn" | "bad" | "busy";
  readonly text: string;
}

/** A verdict in a few words. Only a log that has been read to its close, and holds, is called verified. */
export function standingOf({ verdict, mistake }: Controller): Standing {
  if (mistake) return { tone: "warn", text: "Not checked: mistyped key or receipt" };
  if (!verdict) return { tone: "busy", text: "Checking…" };
  const { problems, unchecked } = verdict;
  const faults = problems.filter(
    (problem) => problem.code !== "unfinished" && !isAboutReceipt(problem),
  ).length;
  if (faults)
    return { tone: "bad", text: faults === 1 ? "Fault found" : `${counted(faults, "fault")} found` };
  if (problems.some(isAboutReceipt)) return { tone: "bad", text: "Receipt not held" };
  if (!verdict.ok) return { tone: "warn", text: "Unfinished" };
  if (unchecked.includes("ending")) return { tone: "warn", text: "Live: no fault so far" };
  return {
    tone: "good",
    text: unchecked.length ? `Verified (unchecked: ${unchecked.join(", ")})` : "Verified",
  };
}
