import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { usePageState, useRoute } from "../shell/page.js";
import { rewriteLink } from "../shell/route.js";

/** The ids of the two files, and the coup that is shown if it is not the first to differ. */
export type Choice = { readonly a?: string; readonly b?: string; readonly coup?: number };

/** Browsers refuse to change the address as fast as a held key repeats. */
const LINK_DELAY_MS = 100;

const createChoice = () => signal<Choice>({});

function choiceIn(params: URLSearchParams): Choice {
  const coup = /^[1-9]\d{0,14}$/.exec(params.get("coup") ?? "")?.[0];
  const [a, b] = ["a", "b"].map((name) => params.get(name) || undefined);
  return { a, b, coup: coup === undefined ? undefined : Number(coup) };
}

/** What is being compared. The address holds it, and the view's tab leads back to it. */
export function useChoice(): [Choice, (change: Choice) => void] {
  const choice = usePageState(createChoice);
  const route = useRoute();
  useLayoutEffect(() => {
    if (route.params.has("a") || route.params.has("b")) choice.value = choiceIn(route.params);
  }, [route]);
  useEffect(() => {
    const { hash } = location;
    // A link may have just been followed, whose `hashchange` is still to come.
    const timer = setTimeout(
      () => location.hash === hash && rewriteLink("compare", choice.peek()),
      LINK_DELAY_MS,
    );
    return () => clearTimeout(timer);
  }, [route, choice.value]);
  return [
    choice.value,
    (change) => {
      const { a, b, coup } = { ...choice.peek(), ...change };
      choice.value = { a, b, coup };
    },
  ];
}
