import { BadInput } from "@baccarat/engine";
import {
  type Answer,
  type Attempt,
  examQuestions,
  parseCount,
  parseTopics,
  type Setting,
  USUAL_COUNT,
  USUAL_TOPICS,
  withAnswer,
} from "@baccarat/practice";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { readRules, writeRules } from "../components/rules-text.js";
import { ProgressNotice } from "../learn/progress.js";
import { attempt } from "../shell/attempt.js";
import { linkTo, navigate, type Params } from "../shell/route.js";
import { useStore } from "../shell/store.js";
import { attemptsAt, candidate, isSameAttempt, type Paper } from "./attempts.js";
import { Cover, nameOf } from "./cover.js";
import { SittingPage } from "./sitting.js";

/** The link holds all that sets the paper. */
export function examParams(seed: string, { ruleset, topics, count }: Setting): Params {
  return { seed, count, topics: topics.join(","), rules: writeRules(ruleset) };
}

function paperOf(params: URLSearchParams): Paper {
  const seed = params.get("seed") ?? "";
  const count = parseCount(params.get("count") ?? `${USUAL_COUNT}`);
  const ruleset = readRules(params.get("rules") ?? "punto-banco");
  const topics = parseTopics(params.get("topics") ?? USUAL_TOPICS.join());
  const questions = examQuestions(seed, { ruleset, topics, count });
  return { kind: "exam", seed, rules: ruleset.name, count, questions };
}

function Exam({ paper, params }: { paper: Paper; params: URLSearchParams }): VNode {
  const attempts = useMemo(() => attemptsAt(paper), [paper]);
  const all = useStore(attempts);
  const sitter = useStore(candidate);
  // An attempt has an address of its own, so the exam's link always asks who has come, even in the same tab.
  const { now, ...setting } = Object.fromEntries(params);
  const mine = sitter && now === "exam" ? all.find((one) => isSameAttempt(one, sitter)) : undefined;

  function sit({ name, at }: Attempt) {
    const sitting = { ...setting, now: "exam" };
    candidate.set({ name, at, link: linkTo("drill", sitting) });
    navigate("drill", sitting);
  }
  function leave() {
    candidate.set(undefined);
    navigate("drill", setting);
  }
  const answer = (index: number, given: Answer) =>
    attempts.update((kept) =>
      kept.map((one) => (mine && isSameAttempt(one, mine) ? withAnswer(one, index, given) : one)),
    );
  return (
    <>
      <ProgressNotice work={attempts} />
      {mine ? (
        <>
          <div class="row practice-head">
            <p class="practice-own">
              Sitting as <b>{nameOf(mine)}</b>
            </p>
            <button type="button" class="quiet" onClick={leave}>
              Not you?
            </button>
          </div>
          <SittingPage key={mine.at} sitting={{ ...paper, ...mine }} onAnswer={answer} onAgain={leave} />
        </>
      ) : (
        <Cover paper={paper} attempts={attempts} link={linkTo("drill", setting)} sit={sit} />
      )}
    </>
  );
}

/** The exam that a link sets. Its answers are kept, so a reload goes on from the same question. */
export function ExamPage({ params }: { params: URLSearchParams }): VNode {
  const paper = useMemo(() => attempt(() => paperOf(params)), [params]);
  if (paper instanceof BadInput)
    return <p class="notice bad">This link does not set an exam. {paper.message} Ask for the link again.</p>;
  return <Exam key={params.toString()} paper={paper} params={params} />;
}
