import { gzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { verifyLog } from "../../../library/src/index.js";
import { logLines } from "./log-lines.js";

const LINES = ["♠ one", "", "two 八", "three"];
const TEXT = LINES.join("\r\n");
const members = (...parts) => Buffer.concat(parts.map((part) => gzipSync(part)));
const inPieces = (bytes, size) =>
  Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
    bytes.subarray(at * size, (at + 1) * size),
  );
const utf16 = Buffer.from(`\uFEFF${TEXT}`, "utf16le");

it.each([
  ["UTF-8 with a mark", Buffer.from(`\uFEFF${TEXT}`)],
  ["UTF-16", utf16],
  ["several members", members(TEXT.slice(0, 6), "", TEXT.slice(6))],
  ["members that part a byte-order mark", members(utf16.subarray(0, 1), utf16.subarray(1))],
  ["gzip padded with zeros", Buffer.concat([members(TEXT), Buffer.alloc(9)])],
])("reads %s, wherever the pieces end", (_, bytes) => {
  for (let size = 1; size <= bytes.length; size++)
    expect([...logLines(inPieces(bytes, size))]).toEqual(LINES);
});

it("refuses gzip that is cut short anywhere, or followed by anything else", () => {
  const zipped = members(TEXT);
  const cut = Array.from({ length: zipped.length - 2 }, (_, at) => zipped.subarray(0, at + 2));
  const followed = ["x", "more\n", "\0more\n"].map((tail) => Buffer.concat([zipped, Buffer.from(tail)]));
  for (const bytes of [...cut, ...followed])
    expect(() => [...logLines([bytes])]).toThrow("gzip file is damaged");
});

it("blames the container for a flipped bit, even after a line that is at fault", () => {
  const zipped = gzipSync(`not a log\n${"x\n".repeat(200_000)}`);
  expect(() => verifyLog(logLines([zipped]))).toThrow("not a baccarat log");
  for (let fromEnd = 1; fromEnd <= 8; fromEnd++) {
    const bytes = Buffer.from(zipped);
    bytes[bytes.length - fromEnd] ^= 1;
    expect(() => verifyLog(logLines(inPieces(bytes, 64)))).toThrow("gzip file is damaged");
  }
});

it("reads no more of a plain log than is asked for, and lets go of it", () => {
  const seen = [];
  function* endless() {
    try {
      while (true) {
        seen.push("read");
        yield Buffer.from("line\n");
      }
    } finally {
      seen.push("closed");
    }
  }
  const [first] = logLines(endless());
  expect([first, seen]).toEqual(["line", ["read", "closed"]]);
});
