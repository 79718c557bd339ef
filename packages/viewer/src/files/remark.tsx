import { offeredBets, type Ruleset } from "@baccarat/engine";
import type { MappingSetting } from "@baccarat/records";
import { betName, type Translator } from "@baccarat/text";
import { useTranslator } from "@baccarat/ui";
import type { VNode } from "preact";
import { Field } from "../components/field.js";
import type { Remark } from "./answers.js";
import { isWhole, withSetting } from "./change-mapping.js";
import { type OpenFile, rulesOf } from "./open-file.js";
import { answerName, fieldName } from "./setting-words.js";
import { useSettings } from "./use-settings.js";

export function betChoices(t: Translator, ruleset: Ruleset): [value: string, label: string][] {
  return offeredBets(ruleset).map((bet) => [bet, betName(t, bet, ruleset)]);
}

interface Props {
  readonly file: OpenFile;
  readonly remark: Remark;
  /** The file's columns, to choose from. */
  readonly columns: readonly string[];
}

/** A list for an answer that leaves one thing open. The rest are given under "How it was read". */
function OpenAnswer({
  file,
  columns,
  setting,
}: Omit<Props, "remark"> & { setting: MappingSetting }): VNode | null {
  const t = useTranslator();
  const { map } = useSettings(file);
  const list = (label: string, choices: (readonly [string, string])[], key: "column" | "bet") => (
    <Field
      label={label}
      value=""
      choices={[["", t("record.choose")], ...choices]}
      onValue={(value) => value && map((mapping) => withSetting(mapping, { ...setting, [key]: value }))}
    />
  );
  if (setting.of === "columns" && setting.field)
    return list(
      fieldName(t, setting.field),
      columns.map((name) => [name, name]),
      "column",
    );
  if (setting.of === "words" && setting.word)
    return list(answerName(t, [setting]), betChoices(t, rulesOf(file)), "bet");
  return null;
}

/** A sentence about a record, with a control for each answer that it offers. */
export function RemarkAndAnswers({ file, remark, columns }: Props): VNode {
  const t = useTranslator();
  const { map } = useSettings(file);
  return (
    <>
      <p>{remark.text}</p>
      {remark.answers.length > 0 && (
        <div class="row file-answers">
          {remark.answers.map((settings) =>
            settings.every(isWhole) ? (
              <button
                key={settings}
                type="button"
                onClick={() => map((mapping) => settings.reduce(withSetting, mapping))}
              >
                {answerName(t, settings)}
              </button>
            ) : (
              settings.length === 1 && (
                <OpenAnswer
                  key={settings}
                  file={file}
                  columns={columns}
                  setting={settings[0] as MappingSetting}
                />
              )
            ),
          )}
        </div>
      )}
    </>
  );
}
