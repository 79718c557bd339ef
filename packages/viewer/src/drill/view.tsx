import "./drill.css";
import type { VNode } from "preact";
import { ProgressNotice } from "../learn/progress.js";
import { linkTo, useRoute } from "../shell/route.js";
import { useStore } from "../shell/store.js";
import { ExamPage } from "./exam.js";
import { DrillHome } from "./home.js";
import { SittingPage } from "./sitting.js";
import { currentRound } from "./start.js";

export function DrillView(): VNode {
  const { params } = useRoute();
  const current = useStore(currentRound);
  const round = current?.sitting.kind === params.get("now") ? current : undefined;
  if (!round && !params.has("seed")) {
    return (
      <div class="stack practice">
        <DrillHome />
      </div>
    );
  }
  return (
    <div class="stack practice">
      <div class="row practice-head">
        <h1>{round ? (round.sitting.kind === "quiz" ? "Quiz" : "Practice") : "Exam"}</h1>
        <a class="button quiet" href={linkTo("drill")}>
          Back to Drill
        </a>
      </div>
      <ProgressNotice />
      {round?.remark && <p class="notice">{round.remark}</p>}
      {round ? (
        <SittingPage key={round.id} sitting={round.sitting} onChange={round.change} onAgain={round.again} />
      ) : (
        <ExamPage params={params} />
      )}
    </div>
  );
}
