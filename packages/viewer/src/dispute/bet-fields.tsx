import { type BetName, LIMITS, offeredBets, type Ruleset } from "@baccarat/engine";
import { betName, type Mistake, type TypedBet } from "@baccarat/text";
import { useTranslator } from "@baccarat/ui";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Field } from "../components/field.js";

interface BetFieldsProps {
  readonly bets: readonly TypedBet[];
  readonly ruleset: Ruleset;
  readonly errorOf: (field: Mistake["field"], bet: number) => string | undefined;
  readonly onBets: (bets: TypedBet[]) => void;
  /** Fields that bear on all the bets. */
  readonly children: ComponentChildren;
}

const SEATS = Array.from({ length: LIMITS.seats }, (_, index) => [`${index + 1}`, `${index + 1}`] as const);

export function BetFields({ bets, ruleset, errorOf, onBets, children }: BetFieldsProps): VNode {
  const t = useTranslator();
  const list = useRef<HTMLDivElement>(null);
  const wanted = useRef<string | undefined>(undefined);
  // Adding or removing a row must not leave the keyboard nowhere.
  useLayoutEffect(() => {
    if (wanted.current) list.current?.querySelector<HTMLElement>(wanted.current)?.focus();
    wanted.current = undefined;
  });
  const resize = (next: TypedBet[], focus: string) => {
    wanted.current = focus;
    onBets(next);
  };
  const add = () => {
    const seat = Math.min(LIMITS.seats, (bets.at(-1)?.seat ?? 0) + 1);
    const on = offeredBets(ruleset)[0] as BetName;
    resize([...bets, { seat, on, stake: "" }], "fieldset:last-of-type select");
  };

  const row = (bet: TypedBet, index: number) => {
    const change = (part: Partial<TypedBet>) => onBets(bets.with(index, { ...bet, ...part }));
    const text = (field: "stake" | "paid" | "bettor" | "at", label: string, example?: string) => (
      <Field
        {...{ label, example, value: bet[field], error: errorOf(field, index) }}
        onValue={(value) => change({ [field]: value })}
      />
    );
    // A bet that new rules do not offer stays in view, with its mistake, instead of turning into another.
    const names = [...new Set([...offeredBets(ruleset), bet.on])];
    return (
      <fieldset key={index} class="fields dispute-bet" aria-label={t("dispute.bet", { number: index + 1 })}>
        <Field
          label={t("dispute.seat")}
          value={`${bet.seat}`}
          choices={SEATS}
          onValue={(seat) => change({ seat: +seat })}
        />
        <Field
          label={t("dispute.betOn")}
          value={bet.on}
          choices={names.map((name) => [name, betName(t, name, ruleset)])}
          error={errorOf("on", index)}
          onValue={(on) => change({ on: on as BetName })}
        />
        {text("stake", t("dispute.stake"), "25")}
        {text("paid", t("dispute.paid"), "+23.75")}
        {text("bettor", t("dispute.bettor"))}
        <Field
          label={t("dispute.late")}
          value={bet.late}
          choices={[
            ["", t("dispute.notSaidLate")],
            ["yes", t("dispute.saidLate")],
          ]}
          onValue={(late) => change({ late })}
        />
        {text("at", t("dispute.placedAt"), "21:04:45")}
        <button type="button" class="quiet" onClick={() => resize(bets.toSpliced(index, 1), ".dispute-add")}>
          {t("dispute.removeBet", { number: index + 1 })}
        </button>
      </fieldset>
    );
  };

  return (
    <div ref={list} class="panel stack">
      <h2>{t("dispute.bets")}</h2>
      <p class="muted small">{t("dispute.paidHint")}</p>
      {bets.map(row)}
      <p>
        <button type="button" class="dispute-add" onClick={add}>
          {t("dispute.addBet")}
        </button>
      </p>
      {children}
    </div>
  );
}
