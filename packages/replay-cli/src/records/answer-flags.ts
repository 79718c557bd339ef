import { AuditWording, asFlags } from "@baccarat/records";
import { t } from "../text/language.js";

export const auditWording: AuditWording = new AuditWording(t, asFlags);
