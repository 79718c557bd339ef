import { existsSync, readFileSync } from "node:fs";
import { afterEach, expect, it, vi } from "vitest";
import { workspace } from "../../../test/support/cli.js";
import { writeAtomically } from "./durable-files.js";

const { path } = workspace();

afterEach(() => {
  for (const name of ["node:fs/promises", "fs-native-extensions"]) vi.doUnmock(name);
  vi.resetModules();
});

it("keeps a log where a path and its open file report different devices, as on Windows", async () => {
  vi.doMock("node:fs/promises", async (original) => {
    const real = await original();
    const stat = async (name, options) =>
      Object.assign(await real.stat(name, options), { dev: options?.bigint ? 0n : 0 });
    return { ...real, stat };
  });
  const { fileStore } = await import("./file-store.js");
  const store = await fileStore(path("windows.jsonl")).open();
  await store.append(["{}"]);
  expect([...(await store.readLines())]).toEqual(["{}"]);
  await store.close();
});

it("says what to do when the lock addon does not load, and leaves no file", async () => {
  vi.doMock("fs-native-extensions", () => {
    throw new Error("Cannot find addon");
  });
  const { fileStore } = await import("./file-store.js");
  await expect(fileStore(path("alpine.jsonl")).open()).rejects.toMatchObject({
    code: "file",
    message: expect.stringContaining("does not load on this system"),
  });
  expect(existsSync(path("alpine.jsonl"))).toBe(false);
});

it("still makes a change that takes turns when the lock addon does not load", async () => {
  vi.doMock("fs-native-extensions", () => {
    throw new Error("Cannot find addon");
  });
  const { takingTurns } = await import("./lock.js");
  await takingTurns(path("progress.json"), () => writeAtomically(path("progress.json"), "{}"));
  expect(readFileSync(path("progress.json"), "utf8")).toBe("{}");
});
