import { launchChromium } from "../test/support/chromium.mjs";
import { baccarat, median, RUNS, run } from "./measure.mjs";

const PAGE = new URL("../packages/replay-cli/dist/viewer.html", import.meta.url);

/**
 * Runs in the page. It times the audit from the picking of the file to the frame with its result. Meanwhile it
 * asks for a frame every 10 ms, as an input would, and notes the longest wait from when one was due.
 */
function watchAudit() {
  const drawn = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  window.audited = new Promise((picked) => addEventListener("change", picked, { capture: true })).then(
    async () => {
      const start = performance.now();
      let slowestMs = 0;
      for (;;) {
        const due = performance.now() + 10;
        await new Promise((resolve) => setTimeout(resolve, 10));
        await drawn();
        slowestMs = Math.max(slowestMs, performance.now() - due);
        const result = document.querySelector(".file-headline")?.textContent;
        if (result) return { seconds: (performance.now() - start) / 1000, slowestMs, result };
      }
    },
  );
}

async function auditInPage(file) {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
    await page.goto(`${PAGE.href}#files`);
    await page.evaluate(watchAudit);
    await page.getByLabel("Add files").setInputFiles(file);
    return await page.evaluate(() => window.audited);
  } finally {
    await browser.close();
  }
}

/** The page's audit of a file of 100,000 hands, beside the command's. */
export async function benchPageAudit(file, timeRatio, report) {
  const [pages, commands] = [[], []];
  for (let turn = 0; turn < RUNS; turn++) {
    commands.push(run(baccarat("audit", file), { mayFind: true }));
    pages.push(await auditInPage(file));
    if (!commands[turn].stdout.includes(pages[turn].result.split(")")[0]))
      throw new Error(`The page's result is not the command's: ${pages[turn].result}`);
  }
  const timeOf = (results) => ({ seconds: median(results.map(({ seconds }) => seconds)) });
  timeRatio("The page audits 100,000 hands, against `audit`", timeOf(pages), timeOf(commands), 2);
  const slowest = median(pages.map(({ slowestMs }) => slowestMs));
  report("The page, meanwhile: longest wait for a frame", "in Chromium", slowest, "at most", 100, " ms");
}
