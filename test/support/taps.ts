/**
 * Two taps at one spot, by "mouse" or "touch", whatever is there by the second. They carry their own times,
 * `gap` milliseconds apart, so a slow machine cannot make two single taps of them.
 */
export async function doubleTap(locator, by = "mouse", { gap = 150, shift = 0 } = {}) {
  await locator.scrollIntoViewIfNeeded();
  const box = await locator.boundingBox();
  const page = locator.page();
  const input = await page.context().newCDPSession(page);
  const start = Date.now();
  for (const nth of [0, 1]) {
    const point = { x: box.x + box.width / 2 + nth * shift, y: box.y + box.height / 2 };
    const timestamp = (start - (1 - nth) * gap) / 1000;
    if (by === "touch") {
      await input.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point], timestamp });
      await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
    } else {
      for (const type of ["mousePressed", "mouseReleased"])
        await input.send("Input.dispatchMouseEvent", {
          type,
          ...point,
          button: "left",
          clickCount: nth + 1,
          timestamp,
        });
    }
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  }
  await input.detach();
}
