import { type RoundCheck, WINNERS } from "@baccarat/engine";
import { layOutRound, type ReadRound, type RoundField, sideName, type TypedRound } from "@baccarat/text";
import { Points, useTranslator } from "@baccarat/ui";
import type { VNode } from "preact";
import { Field } from "../components/field.js";
import { SeedFields } from "../components/seed-fields.js";
import type { ExplainForm } from "./form.js";

interface RoundFieldsProps {
  readonly form: ExplainForm;
  readonly read: ReadRound;
  readonly onChange: (changes: Partial<ExplainForm>) => void;
}

export function RoundFields({
  form: { round = {}, linksSeed = false },
  read,
  onChange,
}: RoundFieldsProps): VNode {
  const t = useTranslator();
  const edit = (part: TypedRound) => onChange({ round: { ...round, ...part } });
  const errorOf = (name: RoundField) => {
    // A field that is only not filled in yet is asked for beside the result.
    const mistake = round[name] && read.mistakes.find(({ field }) => field === name);
    return mistake ? t.say(mistake.message) : undefined;
  };
  const shown = (name: "player" | "banker" | "winner") => ({
    label: t(`round.shown.${name}`),
    value: round[name],
    error: errorOf(name),
    onValue: (value: string) => edit({ [name]: value }),
  });
  const winners = WINNERS.map((winner) => [winner, sideName(t, winner)] as const);
  return (
    <SeedFields seeds={round} onSeeds={edit} errorOf={errorOf}>
      <div class="fields">
        <Field {...shown("player")} />
        <Field {...shown("banker")} />
        <Field {...shown("winner")} choices={[["", t("dispute.notKnown")], ...winners]} />
      </div>
      <label>
        <input
          type="checkbox"
          checked={linksSeed}
          onChange={(event) => onChange({ linksSeed: event.currentTarget.checked })}
        />{" "}
        {t("round.linkSeed")}
      </label>
      {read.isGiven && (
        <div class="row">
          <button type="button" class="quiet" onClick={() => onChange({ round: {}, linksSeed: false })}>
            {t("round.clear")}
          </button>
        </div>
      )}
    </SeedFields>
  );
}

export function RoundResult({ round }: { round: RoundCheck }): VNode {
  const { holds, headline, points } = layOutRound(useTranslator(), round);
  const tone = !holds ? "bad" : round.shown === "nothing" ? "" : "good";
  return (
    <section class="panel stack" aria-labelledby="round">
      <h2 id="round" class={`notice ${tone}`}>
        {headline}
      </h2>
      <Points points={points} />
    </section>
  );
}
