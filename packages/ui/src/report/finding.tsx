import type { ShownCoup } from "@baccarat/cases";
import { eventsOfType } from "@baccarat/engine";
import { describeResult } from "@baccarat/text";
import type { VNode } from "preact";
import { Points } from "../findings/points.js";
import { uncheckedPoints } from "../findings/ruling.js";
import { useTranslator } from "../language.js";

export function Headline({ text }: { text: string }): VNode {
  return <p class="headline">{text}</p>;
}

/** What can be said of a coup that one of our own tables dealt. */
function OwnGrounds({ coup, status }: ShownCoup): VNode | null {
  const t = useTranslator();
  const [decided] = eventsOfType(coup.events, "coup.decided");
  if (!decided || status !== "verified") return null;
  const isAmended = coup.amendments.length > 0;
  const asDealt = isAmended && t("report.asDealt", { result: describeResult(t, decided) });
  return <p>{t.paragraph(asDealt, t("report.byTheRules", { isAmended }))}</p>;
}

export function Finding(shown: ShownCoup): VNode {
  const t = useTranslator();
  const { ruling, headline } = shown;
  return (
    <>
      <Headline text={headline} />
      {ruling ? (
        // The decisions that make a hand stand are listed with its cards. One patron's payouts are not all of them.
        <Points
          points={[
            ...ruling.points.filter(({ kind }) => kind !== "why" && !(shown.isPatrons && kind === "payouts")),
            ...uncheckedPoints(t, ruling),
          ]}
        />
      ) : (
        <OwnGrounds {...shown} />
      )}
    </>
  );
}
