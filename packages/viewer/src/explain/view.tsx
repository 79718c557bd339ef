import "./explain.css";
import { type BetName, type Card, parseAmount, parseCards } from "@baccarat/engine";
import { decidingCells, explainCoup } from "@baccarat/engine/play";
import { BETS, findBet, findPreset, offeredBets, PRESETS } from "@baccarat/engine/tools";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { announce } from "../components/announcer.js";
import { TwoHands } from "../components/hands.js";
import { RulesField } from "../components/rules-field.js";
import { TableauChart } from "../components/tableau-chart.js";
import { rewriteLink, useRoute } from "../shell/route.js";
import { Picker } from "./picker.js";

/** Banker on 3 against an 8. Its fifth card starts out chosen, since any other value makes Banker draw. */
const EXAMPLE = { cards: "4S 3H KD KC 8H 5D", chosen: 4 };
const MOST_CHARACTERS = 200;

function formOf(params: URLSearchParams) {
  return {
    typed: (params.get("cards") ?? EXAMPLE.cards).slice(0, MOST_CHARACTERS),
    chosen: EXAMPLE.chosen,
    ruleset: findPreset(params.get("rules") ?? "") ?? PRESETS["punto-banco"],
    on: findBet(params.get("bet") ?? ""),
    stake: params.get("stake") ?? "25",
  };
}

function attempt<Value>(read: () => Value): { value?: Value; fault?: string } {
  try {
    return { value: read() };
  } catch (error) {
    return { fault: (error as Error).message };
  }
}

export function ExplainView(): VNode {
  const { params } = useRoute();
  const [form, setForm] = useState(() => formOf(params));
  const change = (changes: Partial<typeof form>) => setForm({ ...form, ...changes });
  useLayoutEffect(() => setForm(formOf(params)), [params]);

  const { typed, ruleset } = form;
  const on = offeredBets(ruleset).find((bet) => bet === form.on);
  const read = attempt(() => parseCards(typed));
  // While the last card is half typed, the ones before it stay on the table.
  const cards: readonly Card[] =
    read.value ?? attempt(() => parseCards(typed.replace(/[^\s,;]+$/, ""))).value ?? [];
  const stake = attempt(() => on && parseAmount(form.stake, ruleset));
  const explanation = explainCoup(
    cards,
    ruleset,
    on && stake.value ? [{ seat: 1, on, stake: stake.value }] : [],
  );
  const { steps } = explanation;
  const cells = decidingCells(steps);
  const chosen = Math.min(form.chosen, cards.length);
  const decision = steps.findLast(({ type }) => type === "natural.checked" || type === "draw.decided");
  const outcome = steps.find(({ type }) => type === "coup.decided" || type === "card.awaited");
  const reason = explanation.waiting ? "" : decision?.text;
  const fault = read.fault ?? stake.fault;

  useEffect(() => {
    rewriteLink("explain", { cards: typed, rules: ruleset.name, bet: on, stake: on && form.stake });
  }, [form]);
  useEffect(() => announce(fault ?? `${reason} ${outcome?.text}`), [fault, reason, outcome?.text]);

  return (
    <div class="stack">
      <h1>Explain a coup</h1>
      <div class="columns">
        <div class="stack">
          <div class="felt">
            <TwoHands hands={explanation} winner={explanation.winner} />
            <p class="explain-outcome">
              <b>{outcome?.text}</b> <span>{reason}</span>
            </p>
          </div>
          <Picker
            cards={cards}
            explanation={explanation}
            chosen={chosen}
            onChange={(picked, place) =>
              change({ typed: picked.join(" ").replaceAll("?", ""), chosen: place })
            }
          />
          <div class="panel explain-fields">
            <label class="field wide">
              <span>Or type the cards in deal order, as in 9H 10d K</span>
              <input
                value={typed}
                maxLength={MOST_CHARACTERS}
                autocapitalize="characters"
                spellcheck={false}
                aria-invalid={read.fault !== undefined}
                onInput={(event) => change({ typed: event.currentTarget.value, chosen: 5 })}
              />
            </label>
            <div class="wide">
              <RulesField ruleset={ruleset} onRules={(rules) => change({ ruleset: rules })} />
            </div>
            <label class="field">
              <span>Explain a bet</span>
              <select
                value={on ?? ""}
                onChange={(event) => change({ on: event.currentTarget.value as BetName })}
              >
                <option value="">none</option>
                {offeredBets(ruleset).map((bet) => (
                  <option key={bet} value={bet}>
                    {BETS[bet].label}
                  </option>
                ))}
              </select>
            </label>
            {on && (
              <label class="field">
                <span>Stake</span>
                <input
                  value={form.stake}
                  inputMode="decimal"
                  aria-invalid={stake.fault !== undefined}
                  onInput={(event) => change({ stake: event.currentTarget.value })}
                />
              </label>
            )}
            {fault && <p class="notice bad wide">{fault}</p>}
          </div>
        </div>
        <div class="stack">
          <section class="panel stack">
            <h2>The tableau</h2>
            <TableauChart lit={cells.at(-1)} passed={cells} />
          </section>
          <section class="panel stack">
            <h2>Step by step</h2>
            <ol class="explain-steps">
              {steps.map(({ type, text }, index) => (
                <li key={index} data-step={type}>
                  {text}
                </li>
              ))}
            </ol>
          </section>
        </div>
      </div>
    </div>
  );
}
