import type { Warning } from "@baccarat/engine";
import type { Translator } from "../translator.js";
import { describeInputFact } from "./errors.js";
import { describeRefusal } from "./refusals.js";

export function describeWarning(t: Translator, warning: Warning): string {
  switch (warning.code) {
    case "refused": {
      const { coup, command, refusal, ruleset } = warning;
      const what =
        "on" in command
          ? t("warning.bet-refused", { ...command, coup })
          : t("warning.command-refused", { ...command, coup });
      return t.paragraph(what, describeRefusal(t, refusal, ruleset));
    }
    case "other-rules":
      return t.paragraph(
        t("warning.rules-ignored", warning),
        t("warning.rules-differ", { keys: t.list(warning.keys) }),
      );
    case "unusable-rules":
      return t.paragraph(t("warning.rules-ignored", warning), describeInputFact(t, warning.fact));
    case "store-repair":
      return warning.text;
    default:
      return t.fact("warning", warning);
  }
}
