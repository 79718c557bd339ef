import { writeFileSync } from "node:fs";
import { Auditor } from "../../packages/engine/src/judge/auditor.js";
import { resolveRules } from "../../packages/library/src/index.js";
import { readChunks } from "../../packages/node/src/read.js";
import { Audit } from "../../packages/records/src/audit/audit.js";
import { openRecords } from "../../packages/records/src/containers/open.js";
import { auditWording } from "../../packages/replay-cli/src/records/answer-flags.js";
import { english } from "../../packages/text/src/english.js";
import { InputError } from "../../packages/text/src/input-error.js";
import { workspace } from "./cli.js";

/** Audits a file's contents in this process, and keeps the hands as they were read. Call it at the top of the file. */
export function auditing() {
  const { path } = workspace();
  return async (contents, settings = {}, judgeFor = undefined) => {
    writeFileSync(path("record"), contents);
    const mapping = { columns: {}, ...settings };
    const audit = new Audit(mapping, resolveRules("punto-banco"));
    const records = [];
    const keep = (ruleset) => {
      const auditor = new Auditor(ruleset);
      const hand = (record) => {
        records.push(record);
        return auditor.judge(record);
      };
      return { hand, unreadable: () => {} };
    };
    const { items } = await openRecords(english, readChunks(path("record")), mapping);
    const findings = [];
    try {
      for (const found of audit.run(items, judgeFor ?? keep))
        findings.push(...found.map((finding) => auditWording.finding(finding, audit.ruleset)));
    } catch (error) {
      throw error instanceof InputError ? new InputError(error.code, auditWording.error(error)) : error;
    }
    return {
      records,
      findings,
      codes: findings.map(({ code }) => code),
      reading: auditWording.reading(audit.reading),
      summary: audit.summary,
    };
  };
}
