import { type Card, DECK, RANKS } from "@baccarat/engine";
import type { Mapping } from "@baccarat/records";
import { useTranslator } from "@baccarat/ui";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Field } from "../components/field.js";
import { type OpenFile, rulesOf } from "./open-file.js";
import { betChoices } from "./remark.js";
import { useSettings } from "./use-settings.js";

const CARDS: readonly string[] = [...DECK, ...RANKS.map((rank) => `${rank}?` as Card)];
const NO_CARD = "none";

/** What the file's own words for bets and winners, and its codes for cards, mean. */
export function OwnWords({ file }: { file: OpenFile }): VNode {
  const t = useTranslator();
  const { map } = useSettings(file);
  const [word, setWord] = useState("");
  const [meaning, setMeaning] = useState("player");
  const choices = new Map([
    ...betChoices(t, rulesOf(file)),
    [NO_CARD, t("mapping.thirdZero.none")],
    ...CARDS.map((card) => [card, card] as const),
  ]);
  const change = (table: "words" | "cards", key: string, value?: string) =>
    map((mapping) => {
      const others = Object.entries(mapping[table] ?? {}).filter(([known]) => known !== key);
      return {
        ...mapping,
        [table]: Object.fromEntries(value ? [...others, [key, value]] : others),
      } as Mapping;
    });
  function add(event: Event): void {
    event.preventDefault();
    change(
      meaning === NO_CARD || CARDS.includes(meaning) ? "cards" : "words",
      word.trim().toLowerCase(),
      meaning,
    );
    setWord("");
  }
  return (
    <details>
      <summary>{t("mapping.ownCards")}</summary>
      <form class="stack" onSubmit={add}>
        {(["words", "cards"] as const).flatMap((table) =>
          Object.entries(file.settings.mapping?.[table] ?? {}).map(([key, value]) => (
            <p key={table + key} class="row">
              {t("mapping.word", { word: key, bet: choices.get(value) ?? value })}
              <button type="button" class="quiet" onClick={() => change(table, key)}>
                {t("files.remove")}
              </button>
            </p>
          )),
        )}
        <div class="fields">
          <Field label={t("record.ownWord")} value={word} onValue={setWord} isExact />
          <Field label={t("record.ownMeaning")} value={meaning} onValue={setMeaning} choices={[...choices]} />
        </div>
        <p>
          <button type="submit" disabled={!word.trim()}>
            {t("record.addWord")}
          </button>
        </p>
      </form>
    </details>
  );
}
