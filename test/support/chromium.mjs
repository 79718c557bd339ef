// Plain JavaScript, because the benchmark uses it too.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

export function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = ["chromium", "chromium-browser"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  return (process.env.CHROMIUM_PATH ? [process.env.CHROMIUM_PATH] : onPath).find(existsSync);
}

export function launchChromium() {
  const executablePath = findChromium();
  if (!executablePath)
    throw new Error("Chromium was not found. Put it on PATH, or name it in CHROMIUM_PATH.");
  // Playwright itself turns off background networking, updates and sync.
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}
