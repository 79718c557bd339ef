import { InputError, message } from "@baccarat/text";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";

/** The kinds that have advice of their own, each with the endings that are of that kind. */
const ADVISED = {
  xls: "cfb",
  spreadsheet: "ods ots xlsb numbers fods",
  xmlSpreadsheet: "xmlss",
  archive: "zip 7z rar tar gz tar.gz bz2 xz zst lz4 lz",
  pdf: "pdf",
  document: "docx docm odt rtf pptx odp",
  image: "png jpg gif webp bmp tif heic avif svg",
  sqlite: "sqlite",
  sql: "sql",
  html: "html",
  prose: "txt",
} as const;

/** Says what a file is, by the ending that such files have, and how to get its hands out. */
export function refuseKind(ending: string): InputError {
  const kinds = Object.keys(ADVISED) as (keyof typeof ADVISED)[];
  const kind = kinds.find((name) => ADVISED[name].split(" ").includes(ending)) ?? "other";
  return new InputError("unknown-format", message(`file.otherKind.${kind}`, { ending }));
}

const isControl = (byte: number) => byte < 9 || (byte > 13 && byte < 26);

/** The usual ending of a file that is not text. Text is not asked about, since `BM…` would be a bitmap. */
export async function binaryKind(head: Uint8Array): Promise<string | undefined> {
  const isDocument = /^(%PDF|\{\\rtf)/.test(String.fromCharCode(...head.subarray(0, 5)));
  if (!isDocument && (getBOMEncoding(head) || !head.subarray(0, 512).some(isControl))) return undefined;
  if (head[0] === 0x50 && head[1] === 0x4b && head[2] === 3) return "zip";
  const { fileTypeFromBuffer } = await import("file-type/core");
  const ending = (await fileTypeFromBuffer(head).catch(() => undefined))?.ext;
  return ending === "xml" ? undefined : ending;
}

const TEXT_KINDS = [
  [
    "html",
    /^\s{0,999}(<\?xml[^>]*>\s*)?<(!doctype html|html|head|body|meta|table[^<>]*>\s*<(tr|thead|tbody|caption|colgroup))\b/i,
  ],
  ["svg", /<svg\s/],
  ["xmlss", /<Workbook\s[^<]*urn:schemas-microsoft-com:office:spreadsheet/],
  ["fods", /<office:document\s/],
  ["sql", /^(INSERT( OR \w+| IGNORE)? INTO \S|CREATE TABLE \S|COPY \S.{0,999} FROM stdin)/im],
] as const;

/** The usual ending of a text that holds no records as they stand. */
export const textKind = (opening: string): string | undefined =>
  TEXT_KINDS.find(([, sign]) => sign.test(opening))?.[0];
