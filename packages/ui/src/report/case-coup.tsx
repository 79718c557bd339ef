import { type CaseCoup, type Copy, hasBets, isWhole, leavesRows, type ShownCoup } from "@baccarat/cases";
import type { VNode } from "preact";
import { useTranslator } from "../language.js";
import { CoupPlace, CoupSections } from "./coup.js";
import { StatusBanner } from "./status.js";

/** It is worded alike whatever was found in other patrons' bets, and quotes no line of the log. */
function PatronBanner({ file, shown }: CaseCoup & { shown: ShownCoup }): VNode {
  const t = useTranslator();
  const { status, ruling } = shown;
  const isSound = isWhole(status);
  const kind = file.read?.record ? "record" : ruling ? "recorded" : "own";
  return (
    <div class={isSound ? (kind === "own" ? "status" : "status plain") : "status broken"}>
      <p>
        <strong>{t(`case.standing.${isSound ? kind : status}`)}</strong>{" "}
        {t.paragraph(
          t(hasBets(shown) ? "case.onlyPatrons" : "case.noPatronsBet"),
          file.read && leavesRows(file.read) && t("case.rowsLeft"),
        )}
      </p>
    </div>
  );
}

function RegulatorBanner({ file, shown }: CaseCoup & { shown: ShownCoup }): VNode | null {
  const t = useTranslator();
  const { read } = file;
  if (!read) return null;
  if (!read.record || shown.status === "broken")
    return <StatusBanner verdict={read.verdict} coup={shown.coup} />;
  return (
    <div class="status plain">
      <p>
        <strong>{t("case.standing.record")}</strong> {leavesRows(read) && t("case.rowsLeft")}
      </p>
    </div>
  );
}

export function CaseCoupSheet({ one, copy }: { one: CaseCoup; copy: Copy }): VNode | null {
  const t = useTranslator();
  const { item, number, fileNumber, file, shown } = one;
  if (!shown || one.sameAs) return null;
  const name = copy === "patron" ? t("case.fileNumber", { number: fileNumber }) : file.source.name;
  const Banner = copy === "patron" ? PatronBanner : RegulatorBanner;
  return (
    <article>
      <h1>{t("case.itemTitle", { item, coup: number, name })}</h1>
      <CoupPlace {...shown.coup} />
      <Banner {...one} shown={shown} />
      <CoupSections {...shown} />
    </article>
  );
}
