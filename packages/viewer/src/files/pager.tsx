import { useTranslator } from "@baccarat/ui";
import type { VNode } from "preact";

interface Props {
  readonly skip: number;
  readonly most: number;
  readonly count: number;
  readonly onSkip: (skip: number) => void;
}

export function Pager({ skip, most, count, onSkip }: Props): VNode | null {
  const t = useTranslator();
  if (count <= most) return null;
  const turn = (label: string, to: number) => {
    const isPast = to < 0 || to >= count;
    return (
      <button type="button" data-repeatable aria-disabled={isPast} onClick={() => isPast || onSkip(to)}>
        {label}
      </button>
    );
  };
  return (
    <p class="row">
      {turn(t("files.previous"), skip - most)}
      {turn(t("files.next"), skip + most)}
      <span class="muted" role="status">
        {t("files.range", { first: skip + 1, last: Math.min(count, skip + most), count })}
      </span>
    </p>
  );
}
