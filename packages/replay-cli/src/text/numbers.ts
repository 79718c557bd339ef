import { t } from "./language.js";

export function percent(share: number, digits = 4): string {
  return `${(share * 100).toFixed(digits)}%`;
}

export function grouped(count: number | bigint): string {
  return count.toLocaleString(t.catalogue.locale);
}

export function paysText(pays: number | "push"): string {
  return pays === "push" ? t("terminal.push") : t("terminal.pays", { pays });
}
