import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { usePage } from "../shell/page.js";
import { CoupPair, type CoupProps } from "./coup.js";
import { fetchCoup } from "./shelf.js";
import type { ResultProps } from "./sides.js";

interface StepperProps extends ResultProps {
  readonly coup: number;
  readonly onCoup: (coup: number) => void;
}

/** Shows one coup of both logs, and steps among those that differ. */
export function Stepper({ coup, onCoup, ...result }: StepperProps): VNode {
  const { t, announce } = usePage();
  const { differing, logs } = result.comparison;
  // The last coup stays until the next has been fetched, so that the page does not jump.
  const [shown, setShown] = useState<Pick<CoupProps, "coup" | "versions">>();
  useEffect(() => {
    let isWanted = true;
    void Promise.all([fetchCoup(logs[0].shelf, coup), fetchCoup(logs[1].shelf, coup)]).then(
      (versions) => isWanted && setShown({ coup, versions }),
    );
    return () => {
      isWanted = false;
    };
  }, [logs, coup]);

  const step = (label: string, to: number | undefined) => (
    <button
      type="button"
      data-repeatable
      aria-disabled={to === undefined}
      onClick={() => {
        if (to === undefined) return;
        onCoup(to);
        announce(t("replay.spokenCoup", { coup: to }));
      }}
    >
      {label}
    </button>
  );
  const titled = shown?.coup ?? coup;
  const place = differing.indexOf(titled) + 1;
  const isAbsent = shown?.versions.every(({ length }) => length === 0);
  return (
    <section class="stack compare-coup" aria-busy={shown?.coup !== coup}>
      <div class="compare-steps">
        <div>
          <h2>{t("replayTitle.coup", { coup: titled })}</h2>
          <p class="muted small">
            {place ? t("compare.place", { place, count: differing.length }) : !isAbsent && t("compare.alike")}
          </p>
        </div>
        {step(
          t("compare.previous"),
          differing.findLast((other) => other < coup),
        )}
        {step(
          t("compare.next"),
          differing.find((other) => other > coup),
        )}
      </div>
      {isAbsent ? (
        <p class="notice">{t("compare.noSuchCoup", { coup: titled })}</p>
      ) : (
        shown && <CoupPair {...result} {...shown} />
      )}
    </section>
  );
}
