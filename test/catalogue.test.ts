import ts from "@typescript/typescript6";
import { expect, it } from "vitest";
import { ENGLISH_MESSAGES } from "../packages/text/src/en/messages.js";
import { english } from "../packages/text/src/english.js";
import { nodesOf, SOURCES } from "./support/sources.js";

const KEYS = Object.keys(ENGLISH_MESSAGES);
const isCatalogue = ({ id }) => id.startsWith("text/en/");

it("defines each message once", () => {
  const defined = SOURCES.filter(isCatalogue).flatMap(({ tree }) =>
    nodesOf(tree)
      .filter(ts.isPropertyAssignment)
      .map(({ name }) => name.text),
  );
  expect(defined.toSorted()).toEqual(KEYS.toSorted());
});

it("holds only messages that the message library can read", () => {
  // Given nothing to fill it with, a message either needs nothing or asks for a value by name.
  const unreadable = KEYS.filter((key) => {
    try {
      return !english(key);
    } catch (error) {
      return error.code !== "MISSING_VALUE";
    }
  });
  expect(unreadable).toEqual([]);
});

it("holds no message that nothing uses", () => {
  const nodes = SOURCES.filter((source) => !isCatalogue(source)).flatMap(({ tree }) => nodesOf(tree));
  const literals = new Set(nodes.filter(ts.isStringLiteralLike).map(({ text }) => text));
  // A key may be built from a literal start, or be a fact's code in a section.
  const starts = [
    ...nodes.filter(ts.isTemplateHead).map(({ text }) => text),
    ...nodes
      .filter((node) => ts.isCallExpression(node) && /\.fact$/.test(node.expression.getText()))
      .map((call) => `${call.arguments[0].text}.`),
  ].filter((start) => /^[\w-]+\./.test(start));
  expect(KEYS.filter((key) => !literals.has(key) && !starts.some((start) => key.startsWith(start)))).toEqual(
    [],
  );
});
