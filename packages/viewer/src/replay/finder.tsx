import { BadInput, type CoupEvents, type CoupQuery, findCoups } from "@baccarat/engine";
import { counted, describeError, english, InputError, parseMoment } from "@baccarat/text";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Controller } from "./controller.js";

const MOST_LISTED = 50;
const FIELDS = [
  ["coup", "Coup number"],
  ["round", "Round"],
  ["table", "Table"],
  ["dealer", "Dealer"],
  ["player", "Player"],
  ["at", "Time"],
] as const;

type Typed = Partial<Record<(typeof FIELDS)[number][0], string>>;

export function idsOf({ round, table, dealer, at }: CoupEvents["key"]): string[] {
  const ids = [round && `round ${round}`, table && `table ${table}`, dealer && `dealer ${dealer}`, at];
  return ids.flatMap((id) => id || []);
}

function queryOf({ coup, at, ...rest }: Typed): CoupQuery {
  const ids = { ...rest, at: at === undefined ? at : parseMoment(at) };
  if (coup === undefined) return ids;
  if (/^\d+$/.test(coup)) return { ...ids, from: Number(coup), to: Number(coup) };
  throw new InputError("bad-coup", "Give the coup's number in digits, such as 12.");
}

/** The coups that match, or else what to tell the user. */
function search(coups: readonly CoupEvents[], typed: Typed): CoupEvents[] | string {
  if (Object.keys(typed).length === 0) return "Fill in at least one field.";
  try {
    const found = findCoups(coups, queryOf(typed));
    const reach = typed.at ? " A time finds a coup within half an hour of it, if the log has times." : "";
    return found.length
      ? found
      : `No coup matches, of the ${counted(coups.length, "coup")} in this log.${reach}`;
  } catch (error) {
    if (error instanceof BadInput) return describeError(english, error);
    throw error;
  }
}

export function Finder({ controller, onClose }: { controller: Controller; onClose: () => void }): VNode {
  const { timeline } = controller;
  const [typed, setTyped] = useState<Typed>();
  const form = useRef<HTMLFormElement>(null);
  // Until all is read, the nearest time or the only match may be still to come.
  const found = useMemo(
    () => typed && (timeline.verdict ? search(timeline.coups, typed) : "Still reading the log…"),
    [typed, timeline.verdict],
  );
  const matches = Array.isArray(found) ? found : [];
  const go = (coupEvents: CoupEvents) => controller.reveal({ step: timeline.endOf(coupEvents) + 1 });

  useLayoutEffect(() => form.current?.querySelector("input")?.focus(), []);
  useLayoutEffect(() => {
    if (matches.length !== 1) return;
    go(matches[0] as CoupEvents);
    onClose();
  }, [found]);

  const submit = (event: Event) => {
    event.preventDefault();
    const given = [...new FormData(form.current as HTMLFormElement)].map(([name, text]) => [
      name,
      String(text).trim(),
    ]);
    setTyped(Object.fromEntries(given.filter(([, text]) => text)));
  };

  return (
    <form
      ref={form}
      class="panel stack"
      aria-label="Find a coup"
      onSubmit={submit}
      onKeyDown={({ key }) => key === "Escape" && onClose()}
    >
      <div class="replay-fields">
        {FIELDS.map(([name, label]) => (
          <label key={name} class="field">
            <span>{label}</span>
            <input
              name={name}
              autocomplete="off"
              placeholder={name === "at" ? "2026-03-01 21:05" : undefined}
            />
          </label>
        ))}
        <button type="submit" class="primary">
          Search
        </button>
      </div>
      <p role="status" class="muted small">
        {typeof found === "string"
          ? found
          : found
            ? `${counted(found.length, "coup")} found.`
            : "Fill in any of these."}
        {matches.length > MOST_LISTED && ` The first ${MOST_LISTED} are listed; fill in more to narrow it.`}
      </p>
      {matches.length > 1 && (
        <ul class="replay-list">
          {matches.slice(0, MOST_LISTED).map((coupEvents) => (
            <li key={coupEvents.first}>
              <button type="button" onClick={() => go(coupEvents)}>
                <b>Coup {coupEvents.key.coup}</b> {idsOf(coupEvents.key).join(" · ")}
              </button>
            </li>
          ))}
        </ul>
      )}
    </form>
  );
}
