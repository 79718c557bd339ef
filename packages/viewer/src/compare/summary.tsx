import type { Verdict } from "@baccarat/engine";
import { describeBettor, diffHeadline, diffNotes } from "@baccarat/regression";
import { describeProblem, listUnchecked, showNet, type Translator } from "@baccarat/text";
import { MoneyTable, useTranslator, VerdictDetails } from "@baccarat/ui";
import type { VNode } from "preact";
import { linkTo } from "../shell/route.js";
import { Letter, letterOf, type ResultProps, SIDES, type Side } from "./sides.js";

function statusOf(t: Translator, verdict: Verdict): string {
  if (!verdict.ok) return t("compare.fails");
  if (verdict.unchecked.length === 0) return t("compare.holds");
  const key = verdict.unchecked.includes("ending") ? "compare.holdsSoFar" : "compare.holdsInPart";
  return t(key, { unchecked: listUnchecked(t, verdict) });
}

function Standing({ files, comparison: { diff, logs }, side }: ResultProps & { side: Side }): VNode {
  const t = useTranslator();
  const [file, { faults }, { verdict, ruleset, coups }] = [files[side], logs[side], diff.sides[side]];
  const [first] = verdict.problems;
  return (
    <div class="panel stack compare-standing">
      <p>
        <Letter side={side} /> <strong>{file.name}</strong>{" "}
        <span class="muted small">{t("compare.about", { coups, rules: ruleset.name })}</span>
      </p>
      {file.kind === "record" ? (
        // Its log was made only now, so that log's chain vouches for nothing.
        <p>
          <strong class={faults ? "bad" : undefined}>{t("compare.record", { findings: faults })}</strong>
          <br />
          <a href={linkTo("files", { file: file.id })}>{t("compare.recordRead")}</a>
        </p>
      ) : (
        <div>
          <strong class={verdict.ok ? "good" : "bad"}>{statusOf(t, verdict)}</strong>
          {first && (
            <p>
              {t.paragraph(
                describeProblem(t, first),
                faults > 1 && t("verdict.moreFaults", { count: faults }),
              )}
            </p>
          )}
          {verdict.ok && verdict.restsOnLastSignature && (
            <p class="muted small">{t("ground.rests-on-last-signature")}</p>
          )}
          <details>
            <summary class="muted small">{t("compare.checked")}</summary>
            <VerdictDetails verdict={verdict} />
          </details>
        </div>
      )}
    </div>
  );
}

/** The answer, and whether each log holds. */
export function Summary(props: ResultProps): VNode {
  const t = useTranslator();
  const { diff, differing } = props.comparison;
  const [one, other] = props.files;
  const isSound = diff.same && diff.sides.every(({ verdict }) => verdict.ok);
  return (
    <>
      <p class={`notice compare-answer ${isSound ? "good" : diff.same ? "" : "bad"}`} role="status">
        <strong>{diffHeadline(t, diff)}</strong>{" "}
        {t.paragraph(
          one === other && t("compare.oneFile"),
          ...diffNotes(t, diff, [one.name, other.name]),
          differing.length > 0 && t("compare.count", { count: differing.length }),
          diff.rules.length > 0 && t("diff.rules", { keys: t.list(diff.rules) }),
        )}
      </p>
      <div class="compare-sides">
        {SIDES.map((side) => (
          <Standing key={side} {...props} side={side} />
        ))}
      </div>
    </>
  );
}

export function Nets({ comparison: { diff } }: ResultProps): VNode | null {
  const t = useTranslator();
  if (diff.seats.length === 0) return null;
  return (
    <section class="stack">
      <h2>{t("compare.allCoups")}</h2>
      <MoneyTable
        caption={t("compare.nets")}
        columns={[t("compare.bettor"), ...SIDES.map((side) => letterOf(t, side)), t("money.difference")]}
        words={1}
        rows={diff.seats.map(({ nets, difference, ...bettor }) => [
          describeBettor(t, bettor),
          ...[...nets, difference].map((net) => showNet(net, diff.currency)),
        ])}
      />
    </section>
  );
}
