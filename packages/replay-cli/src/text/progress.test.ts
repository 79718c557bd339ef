import { afterEach, expect, it, vi } from "vitest";
import { startProgress } from "./progress.js";

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

it.each([
  ["", ["late"]],
  ["1", []],
])("with BACCARAT_QUIET=%j, a long run shows %j", (quiet, shown) => {
  vi.stubEnv("BACCARAT_QUIET", quiet);
  const now = vi.spyOn(performance, "now").mockReturnValue(0);
  const write = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  const progress = startProgress();
  progress.tick(() => "early");
  now.mockReturnValue(60_000);
  progress.tick(() => "late");
  expect(write.mock.calls.map(([text]) => text)).toEqual(shown.map((word) => expect.stringContaining(word)));
});
