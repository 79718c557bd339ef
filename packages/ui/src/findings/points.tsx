import type { ComponentChildren, VNode } from "preact";

export interface LabelledText {
  readonly label: string;
  readonly text: ComponentChildren;
}

/** Labelled sentences. Neighbours with one label share it. */
export function Points({ points }: { points: readonly LabelledText[] }): VNode {
  return (
    <div class="points">
      <dl>
        {points.flatMap(({ label, text }, place) => [
          label !== points[place - 1]?.label && <dt key={`${label}${place}`}>{label}</dt>,
          <dd key={place}>{text}</dd>,
        ])}
      </dl>
    </div>
  );
}
