import { type Mapping, readMapping } from "@baccarat/records";
import { english, InputError } from "@baccarat/text";

export interface AuditMapping extends Omit<Mapping, "columns" | "seeds"> {
  readonly columns?: Readonly<Record<string, string | readonly string[]>>;
}

export type AuditInput = string | ArrayBuffer | Uint8Array | Iterable<Uint8Array>;

export function chunksOf(contents: AuditInput): Iterable<Uint8Array> {
  if (typeof contents === "string") return [new TextEncoder().encode(contents)];
  if (ArrayBuffer.isView(contents)) return [contents];
  if (contents instanceof ArrayBuffer) return [new Uint8Array(contents)];
  if (contents?.[Symbol.iterator]) return contents;
  throw new InputError("bad-input", english("audit.notContents"));
}

export function checkedMapping(mapping: AuditMapping | undefined): Mapping {
  return mapping ? readMapping(english, JSON.stringify(mapping)) : { columns: {} };
}
