import { type Frame, isResult, type Steps } from "@baccarat/engine";
import { describeCardAloud, describeEvent, problemMessage, type Translator } from "@baccarat/text";

/** A step for a screen reader. Coming from another coup, it first says which coup this is, and its result if known. */
export function describeStepAloud(
  t: Translator,
  { faults }: Steps,
  { event, state, index, soFar, coupEvents }: Frame,
  lastCoup: number | undefined,
): string {
  const isArriving = coupEvents !== undefined && coupEvents.key.coup !== lastCoup;
  const sourceCoup = coupEvents?.key.sourceCoup;
  const result = soFar.find((earlier) => earlier !== event && isResult(earlier));
  const fault = faults.find((placed) => placed.index === index);
  return t.paragraph(
    isArriving && t("replay.spokenCoup", coupEvents.key),
    isArriving && sourceCoup !== undefined && t("replay.spokenSource", { sourceCoup }),
    isArriving && result && describeEvent(t, result, state.ruleset),
    event.type === "card.dealt"
      ? describeCardAloud(t, event, state.hands)
      : describeEvent(t, event, state.ruleset, state.hands),
    fault && t("replay.spokenFault", { problem: problemMessage(t, fault.problem) }),
  );
}
