import { useTranslator } from "@baccarat/ui";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useReveal } from "../browser/reveal.js";
import { linkTo } from "../shell/route.js";
import type { StepProps } from "./props.js";

/** Copies the step's link, and shows it too, since a browser may refuse to copy. */
export function StepLink({ controller, frame }: StepProps): VNode {
  const t = useTranslator();
  const [made, setMade] = useState<{ link: string; isCopied: boolean }>();
  const answer = useReveal<HTMLLabelElement>(made);
  const copy = async () => {
    const link = new URL(linkTo("replay", { step: frame.index + 1, log: controller.log.id() }), location.href)
      .href;
    try {
      await navigator.clipboard.writeText(link);
      setMade({ link, isCopied: true });
    } catch {
      setMade({ link, isCopied: false });
    }
  };
  return (
    <>
      <p class="muted small">
        {t("stepLink.line", frame)}{" "}
        <button type="button" class="link" onClick={copy}>
          {t("stepLink.make")}
        </button>
      </p>
      {made && (
        <label ref={answer} class="field">
          <span role="status">{t(made.isCopied ? "stepLink.copied" : "stepLink.notCopied")}</span>
          <input readOnly value={made.link} onFocus={({ currentTarget }) => currentTarget.select()} />
        </label>
      )}
    </>
  );
}
