import "./drill.css";
import type { VNode } from "preact";
import { ProgressNotice } from "../learn/progress.js";
import { linkTo, useRoute } from "../shell/route.js";
import { useStore } from "../shell/store.js";
import { ExamPage } from "./exam.js";
import { DrillHome } from "./home.js";
import { SittingPage } from "./sitting.js";
import { answerRound, ROUND_TITLES, restartRound, rounds } from "./start.js";

function Head({ title }: { title: string }): VNode {
  return (
    <div class="row practice-head">
      <h1>{title}</h1>
      <a class="button quiet" href={linkTo("drill")}>
        Back to Drill
      </a>
    </div>
  );
}

export function DrillView(): VNode {
  const { params } = useRoute();
  const kind = params.get("now") === "quiz" ? "quiz" : "practice";
  const round = useStore(rounds)[kind];
  return (
    <div class="stack practice">
      {params.has("seed") ? (
        <>
          <Head title="Exam" />
          <ExamPage params={params} />
        </>
      ) : round && params.get("now") === kind ? (
        <>
          <Head title={ROUND_TITLES[kind]} />
          <ProgressNotice work={rounds} />
          {round.remark && <p class="notice">{round.remark}</p>}
          <SittingPage
            key={round.sitting.at}
            sitting={round.sitting}
            onAnswer={(index, answer) => answerRound(kind, round, index, answer)}
            onAgain={() => restartRound(kind, round)}
          />
        </>
      ) : (
        <DrillHome />
      )}
    </div>
  );
}
