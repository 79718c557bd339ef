import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useReveal } from "../browser/reveal.js";
import { linkTo } from "../shell/route.js";
import type { PanelProps } from "./transport.js";

/** Copies the step's link, and shows it too, since a browser may refuse to copy. */
export function StepLink({ controller, frame }: PanelProps): VNode {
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
        Line {frame.line} of the log.{" "}
        <button type="button" class="link" onClick={copy}>
          Link to this step
        </button>
      </p>
      {made && (
        <label ref={answer} class="field">
          <span role="status">{made.isCopied ? "The link is copied." : "Copy the link from here."}</span>
          <input readOnly value={made.link} onFocus={({ currentTarget }) => currentTarget.select()} />
        </label>
      )}
    </>
  );
}
