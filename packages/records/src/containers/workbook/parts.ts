import { BadInput } from "@baccarat/engine";
import { InputError, type Message, message, quote } from "@baccarat/text";
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { unzipSync } from "fflate";
import { refuseKind } from "../kinds.js";
import { checkUnpacked } from "../limits.js";
import { readXml, type XmlListener } from "../xml-events.js";

export const badWorkbook = (why: string | Message): InputError =>
  new InputError("bad-xlsx", message("file.badWorkbook", { why }));

/** What else a zip file may be, by a part that only that kind has. */
const OTHER_ZIPS = [
  ["xlsb", "xl/workbook.bin"],
  ["docx", "word/document.xml"],
  ["pptx", "ppt/presentation.xml"],
  ["numbers", "index/document.iwa"],
  ["ods", "content.xml"],
] as const;

const PIECE = 65_536;

function* decoded(bytes: Uint8Array): Generator<string> {
  const decoder = new TextDecoder(getBOMEncoding(bytes) ?? "utf-8");
  for (let at = 0; at < bytes.length; at += PIECE)
    yield decoder.decode(bytes.subarray(at, at + PIECE), { stream: true });
}

/** Programs differ in letter case and in slashes. */
const keyOf = (path: string) => path.replaceAll("\\", "/").replace(/^\//, "").toLowerCase();

function unzip(bytes: Uint8Array): Map<string, Uint8Array> {
  const isNeeded = (name: string) => /\.(xml|rels)$/i.test(name);
  const names = new Set<string>();
  let size = 0;
  unzipSync(bytes, {
    filter({ name, originalSize, size: packedSize }) {
      names.add(keyOf(name));
      if (isNeeded(name)) size += Math.max(originalSize, packedSize);
      return false;
    },
  });
  if (!names.has("xl/workbook.xml"))
    throw refuseKind(OTHER_ZIPS.find(([, part]) => names.has(part))?.[0] ?? "zip");
  checkUnpacked(size);
  const parts = unzipSync(bytes, { filter: ({ name }) => isNeeded(name) });
  return new Map(Object.entries(parts).map(([name, part]) => [keyOf(name), part]));
}

/** The XML files that a workbook is zipped from. */
export class Parts {
  readonly #parts: Map<string, Uint8Array>;

  constructor(bytes: Uint8Array) {
    try {
      this.#parts = unzip(bytes);
    } catch (error) {
      throw error instanceof BadInput ? error : badWorkbook(quote((error as Error).message));
    }
  }

  has(path: string): boolean {
    return this.#parts.has(keyOf(path));
  }

  /** A part can be read once, so that no sheet can be passed off as thousands. */
  read(path: string, listener: XmlListener): void {
    const part = this.#parts.get(keyOf(path));
    if (!part) throw badWorkbook(message("file.missingPart", { part: quote(path) }));
    this.#parts.delete(keyOf(path));
    readXml(decoded(part), listener, (_, why) => badWorkbook(quote(why)));
  }
}
