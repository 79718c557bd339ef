import type { ShapeFault } from "@baccarat/engine";
import type { core } from "zod/mini";
import { quote } from "../notation.js";
import type { Translator } from "../translator.js";

/** A clause that says what is wrong with a JSON text or a value, and at which key. */
export function describeShapeFault(t: Translator, fault: ShapeFault): string {
  if (!("path" in fault)) return t.fact("shape", fault);
  const path = quote(fault.path);
  if (fault.code === "unknown-key") return t("shape.unknown-key", { path });
  const why =
    fault.code === "broken-rule"
      ? t.fact("value", fault.rule)
      : String(t.catalogue.schemaErrors().localeError(fault.issue as core.$ZodRawIssue));
  return fault.path ? t("shape.at-key", { path, fault: why }) : why;
}
