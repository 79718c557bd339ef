import { spawnSync } from "node:child_process";
import {
  chmodSync,
  cpSync,
  existsSync,
  linkSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { beforeAll, describe, expect, it } from "vitest";
import { BIN, ROOT, workspace } from "../support/cli.js";

const { baccarat, folder, path } = workspace();
const run = (line) => baccarat(line.split(" "), { env: { BACCARAT_PROGRESS: path("progress.json") } });
const read = (name) => readFileSync(path(name), "utf8");

beforeAll(() => {
  run("deal --seed demo --shoes 3 --bet 1:banker=25 -o logs.jsonl");
  run("keygen -o key");
  cpSync(join(ROOT, "examples/hands.csv"), path("hands.csv"));
  cpSync(join(ROOT, "examples/house-rules.json"), path("rules.json"));
  run("audit hands.csv --save-mapping map.json");
  writeFileSync(path("cards"), "9H 2C KD 3S");
  symlinkSync("logs.jsonl", path("soft"));
  linkSync(path("logs.jsonl"), path("hard"));
  symlinkSync(".", path("here"));
});

describe("an output", () => {
  it.each([
    ["drill logs.jsonl -o logs.jsonl", "logs.jsonl"],
    ["verify logs.jsonl --junit soft", "logs.jsonl"],
    ["verify . --junit hard", "logs.jsonl"],
    ["verify logs.jsonl --public-key key.pub --junit key.pub", "key.pub"],
    ["extract soft --coup 1 -o logs.jsonl", "logs.jsonl"],
    ["report logs.jsonl --coup 1 -o hard", "logs.jsonl"],
    ["view logs.jsonl --public-key key.pub -o key.pub", "key.pub"],
    ["deal --sign key -o here/key", "key"],
    ["deal --cards-file cards -o cards", "cards"],
    ["conform --rules rules.json -o rules.json", "rules.json"],
    ["drill --rules rules.json -o rules.json", "rules.json"],
    ["dispute --player 9,K --banker 2,3 --rules rules.json -o rules.json", "rules.json"],
    ["audit hands.csv --rules rules.json --save-mapping rules.json", "rules.json"],
    ["audit hands.csv --mapping map.json -o map.json", "map.json"],
    ["audit hands.csv --mapping map.json --save-mapping hands.csv", "hands.csv"],
  ])("never replaces an input: %s --force", (line, input) => {
    const before = read(input);
    expect(run(`${line} --force`)).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining("is an input of this command"),
    });
    expect(read(input)).toBe(before);
  });

  it("may be the mapping that was read, to bring it up to date", () => {
    cpSync(path("map.json"), path("mine.json"));
    const line = "audit hands.csv --mapping mine.json --decks 6 --save-mapping ./mine.json";
    expect([run(line).status, read("mine.json")]).toEqual([2, read("map.json")]);
    expect(run(`${line} --force`).status).toBe(1);
    expect(JSON.parse(read("mine.json"))).toMatchObject({ ...JSON.parse(read("map.json")), decks: 6 });
  });

  it("never replaces the file on standard input", () => {
    const before = read("logs.jsonl");
    const line = `"${process.execPath}" "${BIN}" extract - --coup 1 -o logs.jsonl --force < logs.jsonl`;
    expect(spawnSync("bash", ["-c", line], { cwd: folder }).status).toBe(2);
    expect(read("logs.jsonl")).toBe(before);
  });

  it.each(["audit hands.csv -o new --save-mapping here/new", "drill --progress new -o ./new"])(
    "never shares a file with another: %s --force",
    (line) => {
      expect(run(`${line} --force`).status).toBe(2);
      expect(existsSync(path("new"))).toBe(false);
    },
  );

  it.each([0o600, 0o666])("keeps the mode %i of the file that it replaces", (mode) => {
    writeFileSync(path("kept"), "");
    chmodSync(path("kept"), mode);
    expect(run("deal --coups 1 -o kept --force").status).toBe(0);
    expect(statSync(path("kept")).mode & 0o777).toBe(mode);
  });

  it("keeps a private key private, whatever it replaces", () => {
    writeFileSync(path("open"), "", { mode: 0o644 });
    run("keygen -o open --force");
    expect(statSync(path("open")).mode & 0o777).toBe(0o600);
  });
});

describe("a gzipped log", () => {
  beforeAll(() => {
    const text = read("logs.jsonl");
    const sound = gzipSync(text);
    writeFileSync(path("no-checksum.gz"), sound.subarray(0, -8));
    // What a flipped bit does: an early line is garbled, under the checksum of the true text.
    const garbled = gzipSync(text.replace('"card.dealt"', '"card.dealt'));
    writeFileSync(path("flipped.gz"), Buffer.concat([garbled.subarray(0, -8), sound.subarray(-8)]));
  });

  it.each([
    "verify no-checksum.gz",
    ...["verify", "replay", "receipt", "roads", "drill", "diff logs.jsonl", "what-if --rules ez", "view -o -"]
      .concat(["report", "extract", "odds"].map((name) => `${name} --coup 1`))
      .map((command) => `${command} flipped.gz`),
  ])("is called damaged, and its log is not blamed: %s", (line) => {
    expect(run(line)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^baccarat: [\w-]+\.gz: the gzip file is damaged .*\n$/),
    });
  });
});

it.each(["iso-2022-kr", "hz-gb-2312", "replacement"])(
  "refuses --encoding %s, and says what to do",
  (name) => {
    expect(run(`audit hands.csv --encoding ${name}`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("Try utf-8"),
    });
  },
);
