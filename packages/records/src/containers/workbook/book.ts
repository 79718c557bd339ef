import { type Attributes, localName } from "../xml-events.js";
import type { Parts } from "./parts.js";

export interface SheetPlace {
  readonly name: string;
  readonly path: string;
  readonly isHidden: boolean;
}

/** What the sheets of a workbook share. */
export interface Book {
  /** Its sheets of cells. A chart on a sheet of its own is none. */
  readonly sheets: readonly SheetPlace[];
  readonly strings: readonly string[];
  /** Whether each style shows a number as a date or a time. */
  readonly dateStyles: readonly boolean[];
  readonly countsFrom1904: boolean;
}

export const isOn = (flag: string | undefined): boolean => flag === "1" || flag === "true";

/** Gathers a string from its runs of formatting, without the guide to its pronunciation. */
export class RichText {
  #text = "";
  #isInText = false;
  #isInGuide = false;

  mark(element: string, isOpen: boolean): void {
    if (element === "t") this.#isInText = isOpen;
    else if (element === "rPh") this.#isInGuide = isOpen;
  }

  add(text: string): void {
    if (this.#isInText && !this.#isInGuide) this.#text += text;
  }

  take(): string {
    const text = this.#text;
    this.#text = "";
    return text
      .replace(/_x([\dA-F]{4})_/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))
      .trim();
  }
}

function readStrings(parts: Parts, path: string): string[] {
  const strings: string[] = [];
  const rich = new RichText();
  parts.read(path, {
    open: (name) => rich.mark(name, true),
    text: (text) => rich.add(text),
    close: (name) => (name === "si" ? strings.push(rich.take()) : rich.mark(name, false)),
  });
  return strings;
}

/** The built-in formats of dates and times, with those of East Asia and Thailand. */
const DATE_FORMAT_IDS = /^(1[4-9]|2[0-27-9]|3[0-6]|4[5-7]|5[0-8]|7[1-9]|8[01])$/;
const showsDate = (format: string) =>
  /[dmyhs]/i.test(format.slice(0, 255).replace(/"[^"]*"|\[[^\]]*\]|[\\_*]./g, ""));

function readDateStyles(parts: Parts, path: string): boolean[] {
  const formats = new Map<string, boolean>();
  const styles: boolean[] = [];
  let list = "";
  parts.read(path, {
    open(name, { numFmtId = "", formatCode = "" }) {
      if (/^(numFmts|cellXfs|cellStyleXfs|dxfs)$/.test(name)) list = name;
      else if (name === "numFmt" && list === "numFmts") formats.set(numFmtId, showsDate(formatCode));
      else if (name === "xf" && list === "cellXfs")
        styles.push(formats.get(numFmtId) ?? DATE_FORMAT_IDS.test(numFmtId));
    },
  });
  return styles;
}

const relationOf = (sheet: Attributes) => Object.entries(sheet).find(([key]) => localName(key) === "id")?.[1];

export function readBook(parts: Parts): Book {
  const relations = new Map<string | undefined, { kind: string; path: string }>();
  parts.read("xl/_rels/workbook.xml.rels", {
    open(_, { Id, Type = "", Target }) {
      const kind = Type.slice(Type.lastIndexOf("/") + 1);
      if (Target) relations.set(Id, { kind, path: Target.startsWith("/") ? Target : `xl/${Target}` });
    },
  });
  const sheets: SheetPlace[] = [];
  let countsFrom1904 = false;
  parts.read("xl/workbook.xml", {
    open(element, attributes) {
      if (element === "workbookPr") countsFrom1904 ||= isOn(attributes.date1904);
      if (element !== "sheet") return;
      const { name = "", state = "visible" } = attributes;
      const { kind = "worksheet", path = name } = relations.get(relationOf(attributes)) ?? {};
      if (kind === "worksheet") sheets.push({ name, path, isHidden: state !== "visible" });
    },
  });
  const shared = <Value>(wanted: string, read: (parts: Parts, path: string) => Value[]) => {
    const path = [...relations.values()].find(({ kind }) => kind === wanted)?.path ?? `xl/${wanted}.xml`;
    return parts.has(path) ? read(parts, path) : [];
  };
  return {
    sheets,
    strings: shared("sharedStrings", readStrings),
    dateStyles: shared("styles", readDateStyles),
    countsFrom1904,
  };
}
