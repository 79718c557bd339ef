import { type ExaminedFile, layOutReading, type ReadFile } from "@baccarat/cases";
import { ASPECTS, isDamaged } from "@baccarat/engine";
import { describeEstablished, layOutVerdict } from "@baccarat/text";
import type { VNode } from "preact";
import { Points } from "../findings/points.js";
import { useTranslator } from "../language.js";
import { coded, Section } from "./parts.js";
import { Established } from "./status.js";

/** A record has no chain or signature to speak of, so it says how it was read instead. */
function RecordReading({ read }: { read: ReadFile }): VNode {
  const t = useTranslator();
  const { aspects, notes } = layOutVerdict(t, read.verdict);
  const rules = aspects.filter(({ aspect }) => aspect === "rules");
  const remarks = notes.map((text) => ({ label: t("report.note"), text }));
  return <Points points={[...rules, ...layOutReading(t, read), ...remarks]} />;
}

export function RegulatorsFile({ source, state, now, read }: ExaminedFile): VNode {
  const t = useTranslator();
  const { name, sha256 } = source;
  const isWhole = read?.verdict.established.chain.status === "verified";
  const points = [
    ...coded(t(state === "same" ? "report.fileHash" : "case.hashWhenAdded"), sha256),
    ...coded(t("case.hashNow"), now?.sha256 === sha256 ? undefined : now?.sha256),
    ...coded(t(isWhole ? "report.logHash" : "report.lastGoodHash"), read?.record ? null : read?.verdict.hash),
  ];
  return (
    <Section title={name}>
      <Points points={points} />
      {source.text && <p class="aside">{t("case.heldLog")}</p>}
      {read && (read.record ? <RecordReading read={read} /> : <Established verdict={read.verdict} />)}
    </Section>
  );
}

/** Only whether each thing was established: but for the signature's, the grounds can count others' faults. */
export function PatronsFile({
  file: { read, state },
  number,
}: {
  file: ExaminedFile;
  number: number;
}): VNode {
  const t = useTranslator();
  const isOwn = read?.coups.every(({ events }) => events.every(({ type }) => type !== "coup.called"));
  const aspects = ASPECTS.filter((aspect) => aspect !== "rules" || isOwn);
  return (
    <Section title={t("case.fileTitle", { number })}>
      {!read && <p>{t("case.absent", { state })}</p>}
      {read?.record && <p>{t("case.standing.record")}</p>}
      {read && !read.record && (
        <Points
          points={aspects.map((aspect) => ({
            label: t(`aspectLabel.${aspect}`),
            text: t.paragraph(
              t(`report.aspect.${read.verdict.established[aspect].status}`),
              aspect === "signature" && describeEstablished(t, read.verdict.established.signature),
            ),
          }))}
        />
      )}
      {read &&
        !read.record &&
        !isDamaged(read.verdict) &&
        read.verdict.established.signature.status !== "verified" && (
          <p class="aside">{t("report.rewritable")}</p>
        )}
      {read?.verdict.notes.map(
        (note) =>
          (note.code === "live" || note.code === "extract" || note.code === "altered-preset") && (
            <p key={note.code}>{t.fact("note", note)}</p>
          ),
      )}
    </Section>
  );
}
