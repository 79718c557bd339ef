import "./welcome.css";
import { autoplay } from "@baccarat/engine";
import { PlayingCard, useTranslator } from "@baccarat/ui";
import type { VNode } from "preact";
import { FilePicker } from "../files/pickers.js";
import { LogPicker } from "../shell/log-files.js";
import { useLogs } from "../shell/open-log.js";
import { linkTo } from "../shell/route.js";

const WAYS_IN = ["drill", "explain", "dispute"] as const;

function sampleLog(): string {
  const plan = autoplay({
    seed: "a sample shoe",
    seats: [1, 2, 3].map((seat) => ({ seat, bankroll: 200_000 })),
    bets: [
      { seat: 1, on: "banker", stake: 2500 },
      { seat: 2, on: "player", stake: 5000 },
      { seat: 3, on: "tie", stake: 500 },
    ],
  });
  return [...plan].map(({ text }) => text).join("");
}

/** What the page opens on when it has no log. */
export function Welcome(): VNode {
  const t = useTranslator();
  const logs = useLogs();
  const openSample = () => logs.open({ name: t("welcome.sampleName"), text: sampleLog() });
  return (
    <div class="stack welcome">
      <div class="felt welcome-felt">
        <div class="welcome-fan" aria-hidden="true">
          <PlayingCard card="KS" />
          <PlayingCard card="QD" />
          <PlayingCard card="9H" />
        </div>
        <h1>{t("welcome.title")}</h1>
        <p>{t("welcome.promise")}</p>
        <p class="row">
          <a class="button primary" href={linkTo("learn")}>
            {t("welcome.learn")}
          </a>
          <a class="button" href={linkTo("play")}>
            {t("welcome.play")}
          </a>
        </p>
      </div>
      <section class="panel stack" aria-labelledby="welcome-log">
        <h2 id="welcome-log">{t("welcome.replay")}</h2>
        <p class="muted">{t("welcome.replayHow")}</p>
        <p class="row">
          <LogPicker />
          <FilePicker isFolder />
          <button type="button" onClick={openSample}>
            {t("welcome.sample")}
          </button>
        </p>
      </section>
      <div class="welcome-ways">
        {WAYS_IN.map((view) => (
          <a key={view} class="panel" href={linkTo(view)}>
            <h2>{t(`wayIn.${view}`)}</h2>
            <p class="muted">{t(`wayInText.${view}`)}</p>
          </a>
        ))}
      </div>
    </div>
  );
}
