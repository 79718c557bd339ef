import type { Mapping, MappingSetting } from "@baccarat/records";

type Columns = Mapping["columns"];

/** Fields that take a column for each card. */
const OF_MANY = ["player", "banker", "deal"];

export const NO_MAPPING: Mapping = { columns: {} };

/** Whether an answer leaves nothing for the user to fill in. */
export function isWhole(setting: MappingSetting): boolean {
  if (setting.of === "columns") return setting.field !== undefined && setting.column !== undefined;
  if (setting.of === "words") return setting.word !== undefined && setting.bet !== undefined;
  return setting.of !== "cards" && setting.value !== undefined;
}

export function withSetting(mapping: Mapping, setting: MappingSetting): Mapping {
  if (setting.of === "columns") {
    const { field = "", column } = setting;
    return { ...mapping, columns: { ...mapping.columns, [field]: column ? [column] : [] } };
  }
  if (setting.of === "words") {
    const { word = "", bet } = setting;
    return bet ? { ...mapping, words: { ...mapping.words, [word.trim().toLowerCase()]: bet } } : mapping;
  }
  return setting.of === "cards" ? mapping : { ...mapping, [setting.of]: setting.value || undefined };
}

/** The fields that a column is read as. An answer may name several columns with commas. */
export function fieldsOf(columns: Columns, column: string): string[] {
  return Object.keys(columns).filter((field) =>
    columns[field]?.some((name) => name === column || name.split(",").includes(column)),
  );
}

/**
 * The user's mapping once some columns have new meanings, where "" is none. `read` is how the file is read now, and
 * `names` its columns in order. A field that loses its last column is left unread, and not guessed again.
 */
export function withMeanings(
  mapping: Mapping,
  read: Columns,
  names: readonly string[],
  meanings: ReadonlyMap<string, string>,
): Mapping {
  const touched = [...meanings]
    .flatMap(([column, field]) => [...fieldsOf(read, column), field])
    .filter(Boolean);
  const columnsOf = (field: string) => {
    const chosen = names.filter((name) => meanings.get(name) === field);
    const stays = (name: string) => !meanings.has(name) && fieldsOf(read, name).includes(field);
    if (chosen.length && !OF_MANY.includes(field)) return chosen;
    return names.filter((name) => chosen.includes(name) || stays(name));
  };
  const changed = Object.fromEntries(touched.map((field) => [field, columnsOf(field)]));
  return { ...mapping, columns: { ...mapping.columns, ...changed } };
}
