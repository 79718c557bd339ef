import { pathToFileURL } from "node:url";
import { launchChromium } from "../test/support/chromium.mjs";

const STEPS = 150;
const JUMPS = 60;

/** Runs in the page before its own script. It notes when the first coup has been drawn. */
function watchForFirstCoup() {
  window.firstCoup = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(".replay[data-step]")) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    });
    observer.observe(document, { childList: true, subtree: true, attributes: true });
  });
}

/** Runs in the page. Each move is timed from its input to the end of the frame that draws it. */
async function timeMoves({ kind, count }) {
  const shown = () => Number(document.querySelector(".replay").dataset.step);
  const drawn = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      requestAnimationFrame(() => port2.postMessage(null));
    });
  const press = (key, shiftKey) =>
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, shiftKey, bubbles: true }));
  const scrub = (share) => {
    const scrubber = document.querySelector(".scrubber input");
    scrubber.value = Math.ceil(share * scrubber.max);
    scrubber.dispatchEvent(new Event("input", { bubbles: true }));
  };
  const jump = (move) => {
    if (move < 2) press(move ? "Home" : "End");
    else if (move % 4 === 0) press("ArrowRight", true);
    // Multiples of the golden ratio land all over the log, and in the same places on every run.
    else scrub((move * 0.618034) % 1);
  };

  const times = [];
  for (let move = 0; move < count; move++) {
    await drawn();
    const [from, start] = [shown(), performance.now()];
    if (kind === "step") press("ArrowRight");
    else jump(move);
    await drawn();
    times.push(performance.now() - start);
    if (shown() === from) throw new Error(`Move ${move + 1} (a ${kind}) was not shown in its frame.`);
  }
  return times.sort((one, other) => one - other);
}

/**
 * Times a page written by `baccarat view`, by the page's own clock. Steps are taken from the first coup on, while
 * the log is still being read, and again afterwards. Jumps are taken once it is all read (`allReadMs`), since
 * until then a jump past the reading waits for it.
 */
export async function measureViewer(pagePath) {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
    await page.addInitScript(watchForFirstCoup);
    await page.goto(pathToFileURL(pagePath).href);
    const firstCoupMs = await page.evaluate(() => window.firstCoup);
    const early = await page.evaluate(timeMoves, { kind: "step", count: STEPS / 3 });
    await page.waitForSelector('.replay[data-read="all"]', { timeout: 600_000 });
    const allReadMs = await page.evaluate(() => performance.now());
    const jumps = await page.evaluate(timeMoves, { kind: "jump", count: JUMPS });
    const late = await page.evaluate(timeMoves, { kind: "step", count: (2 * STEPS) / 3 });
    return {
      firstCoupMs,
      slowestStepMs: Math.max(...early, ...late),
      slowestJumpMs: jumps.at(-1),
      medianStepMs: late[late.length >> 1],
      medianJumpMs: jumps[jumps.length >> 1],
      allReadMs,
    };
  } finally {
    await browser.close();
  }
}
