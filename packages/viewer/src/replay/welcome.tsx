import "./welcome.css";
import { autoplay } from "@baccarat/engine";
import { PlayingCard } from "@baccarat/ui";
import type { VNode } from "preact";
import { LogPicker } from "../shell/log-files.js";
import { openLog } from "../shell/open-log.js";
import { linkTo, type ViewName } from "../shell/route.js";

const WAYS_IN: readonly [ViewName, string, string][] = [
  ["drill", "Drill the third card", "Questions that return to what you miss, until you call every draw."],
  ["explain", "Explain a hand", "Pick any cards, and see each decision with its rule."],
  ["dispute", "Settle a dispute", "Enter a hand as it lay, and learn whether it stands and what is owed."],
];

function openSample(): void {
  const plan = autoplay({
    seed: "a sample shoe",
    seats: [1, 2, 3].map((seat) => ({ seat, bankroll: 200_000 })),
    bets: [
      { seat: 1, on: "banker", stake: 2500 },
      { seat: 2, on: "player", stake: 5000 },
      { seat: 3, on: "tie", stake: 500 },
    ],
  });
  openLog({ name: "A sample shoe", text: [...plan].map(({ text }) => text).join("") });
}

/** What the page opens on when it has no log. */
export function Welcome(): VNode {
  return (
    <div class="stack welcome">
      <div class="felt welcome-felt">
        <div class="welcome-fan" aria-hidden="true">
          <PlayingCard card="KS" />
          <PlayingCard card="QD" />
          <PlayingCard card="9H" />
        </div>
        <h1>Baccarat, one card at a time</h1>
        <p>See why every card is drawn. It is all free, with play money, and nothing leaves this page.</p>
        <p class="row">
          <a class="button primary" href={linkTo("learn")}>
            Learn the game
          </a>
          <a class="button" href={linkTo("play")}>
            Play a shoe
          </a>
        </p>
      </div>
      <section class="panel stack" aria-labelledby="welcome-log">
        <h2 id="welcome-log">Replay a log</h2>
        <p class="muted">
          Drop a log anywhere on this page, or pick one, to verify it and step through it. For a spreadsheet
          or another system's record, make a log first with <code>baccarat audit FILE -o LOG</code>.
        </p>
        <p class="row">
          <LogPicker />
          <button type="button" onClick={openSample}>
            Try a sample shoe
          </button>
        </p>
      </section>
      <div class="welcome-ways">
        {WAYS_IN.map(([view, title, text]) => (
          <a key={view} class="panel" href={linkTo(view)}>
            <h2>{title}</h2>
            <p class="muted">{text}</p>
          </a>
        ))}
      </div>
    </div>
  );
}
