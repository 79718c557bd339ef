import { createRequire } from "node:module";
import { resolveRules } from "../../packages/engine/src/house/house-rules.js";
import { addMappingOptions, mappingOf } from "../../packages/replay-cli/src/records/mapping-flags.js";
import { audit } from "./audit.js";

const { Command } = createRequire(new URL("../../packages/replay-cli/package.json", import.meta.url))(
  "commander",
);

const FLAG = String.raw`--[a-z-]+ (?:'[^']*'|[\p{L}\d_.=-]+(?:,[\p{L}\d_.=-]+)*(?<!\.))`;

/** The question that an audit stops with, and each run of flags that it offers. */
export async function questionOf(contents, flags = "") {
  const error = await auditWith(contents, flags).then(
    () => new Error("It asked nothing."),
    (error) => error,
  );
  return {
    question: error.message,
    offers: error.message.match(new RegExp(`${FLAG}(?: ${FLAG})*`, "gu")) ?? [],
  };
}

/** Audits with flags as they would be typed. */
export async function auditWith(contents, flags) {
  const words = (flags.match(/'[^']*'|\S+/g) ?? []).map((word) => word.replace(/^'|'$/g, ""));
  const command = addMappingOptions(new Command().exitOverride()).parse(words, { from: "user" });
  return audit(contents, mappingOf(command.opts(), resolveRules("punto-banco")));
}
