import type { Case } from "@baccarat/cases";
import { LIMITS } from "@baccarat/engine";
import type { VNode } from "preact";
import { Field } from "../components/field.js";
import { usePage } from "../shell/page.js";
import { createCase } from "./state.js";

function Prose(props: {
  label: string;
  value: string | undefined;
  rows: number;
  onValue(value: string): void;
}): VNode {
  const { label, value = "", rows, onValue } = props;
  return (
    <label class="field">
      <span>{label}</span>
      <textarea rows={rows} value={value} onInput={(event) => onValue(event.currentTarget.value)} />
    </label>
  );
}

export function ParticularsForm(whole: Case): VNode {
  const page = usePage();
  const { t } = page;
  const { edit } = page.state(createCase);
  const seats = Array.from({ length: LIMITS.seats }, (_, place) => String(place + 1));
  const line = (key: "number" | "patron" | "decidedBy", label: string) => (
    <Field
      label={label}
      value={whole[key]}
      isExact={key !== "decidedBy"}
      onValue={(value) => edit({ [key]: value })}
    />
  );
  const prose = (key: "complaint" | "decision") => (
    <Prose
      label={t(`caseField.${key}`)}
      rows={3}
      value={whole[key]}
      onValue={(value) => edit({ [key]: value })}
    />
  );
  return (
    <section class="panel stack" aria-labelledby="particulars">
      <h2 id="particulars">{t("caseView.particulars")}</h2>
      <div class="fields">
        {line("number", t("caseField.number"))}
        {line("patron", t("caseView.patronId"))}
      </div>
      <Field
        label={t("caseView.seat")}
        value={String(whole.seat ?? "")}
        choices={[["", t("dispute.notKnown")], ...seats.map((seat) => [seat, seat] as const)]}
        onValue={(seat) => edit({ seat: Number(seat) || undefined })}
      />
      {prose("complaint")}
      <Prose
        label={t("caseView.evidence")}
        rows={2}
        value={whole.evidence?.join("\n")}
        onValue={(value) => edit({ evidence: value.split("\n") })}
      />
      {prose("decision")}
      {line("decidedBy", t("caseField.decidedBy"))}
    </section>
  );
}
