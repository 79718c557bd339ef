import type { MappingSetting } from "@baccarat/records";
import type { MessageKey, Translator } from "@baccarat/text";

/** A message whose key is built from a name in a mapping, or else that name. */
function named(t: Translator, key: string, name: string, values?: object): string {
  return key in t.catalogue.messages ? t.say({ messageKey: key as MessageKey, values }) : name;
}

/** What a column means. `stake.banker` and `bet.2` are a field with a tag. */
export function fieldName(t: Translator, field: string): string {
  const [kind = "", ...tags] = field.split(".");
  const name = named(t, `mapping.field.${kind}`, kind);
  return tags.length ? t("mapping.tagged", { name, tags: t.list(tags) }) : name;
}

export const kindName = (t: Translator, code: string): string => named(t, `files.kind.${code}`, code);

export function choiceName(t: Translator, of: string, value: string): string {
  const [, unit, first, byRank, aceLast] =
    /^(ranks|deck|shoe)-(\d)(-by-rank)?(-ace-last)?$/.exec(value) ?? [];
  return unit
    ? t("mapping.counted", { unit, first: Number(first), byRank: !!byRank, aceLast: !!aceLast })
    : named(t, `mapping.${of}.${value}`, value);
}

function settingName(t: Translator, setting: MappingSetting): string {
  const open = t("mapping.open");
  const pair = (name: string | undefined, value: string | undefined) =>
    t("mapping.pair", { name: name ?? open, value: value ?? open });
  if (setting.of === "cards") return t("mapping.ownCards");
  if (setting.of === "words")
    return t("mapping.word", { word: setting.word ?? open, bet: setting.bet ?? open });
  if (setting.of !== "columns")
    return pair(t(`mapping.choice.${setting.of}`), setting.value && choiceName(t, setting.of, setting.value));
  const { field, column } = setting;
  return pair(field && fieldName(t, field), column === "" ? t("mapping.noColumn") : column);
}

/** An answer to a question about a record, as its button is labelled. */
export function answerName(t: Translator, settings: readonly MappingSetting[]): string {
  return settings.map((setting) => settingName(t, setting)).join(t("mapping.betweenSettings"));
}

export const spellIn =
  (t: Translator) =>
  (settings: readonly MappingSetting[]): string =>
    t("mapping.quoted", { answer: answerName(t, settings) });
