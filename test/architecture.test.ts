import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { expect, it } from "vitest";
import { coupMachine } from "../packages/library/src/index.js";
import { ROOT } from "./support/cli.js";

// A folder may import only from those in earlier rows.
const LAYERS = [
  ["base"],
  ["cards"],
  ["rules"],
  ["coup"],
  ["log"],
  ["table"],
  ["dispute"],
  ["replay"],
  ["analysis"],
  ["audit", "practice", "regression", "store"],
  ["testing"],
  ["entries", "index.ts"],
];
const layerOf = (folder) => LAYERS.findIndex((row) => row.includes(folder));

function sourcesOf(name) {
  const root = join(ROOT, "packages", name, "src");
  return readdirSync(root, { recursive: true })
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
    .map((file) => {
      const text = readFileSync(join(root, file), "utf8");
      const specifiers = [
        ...text.matchAll(/^(?:import|export|\})[^"\n]*\bfrom "([^"]+)"|\bimport ?\(?"([^"]+)"/gm),
      ].map(([, from, bare]) => from ?? bare);
      const local = specifiers
        .filter((path) => path.startsWith("."))
        .map((path) => relative(root, join(root, dirname(file), path)));
      return { file, text, local, packages: specifiers.filter((path) => !path.startsWith(".")) };
    });
}

it("runs the engine's imports one way", () => {
  const folderOf = (file) => file.split(sep)[0];
  const sources = sourcesOf("engine");
  expect(sources.filter(({ file }) => layerOf(folderOf(file)) < 0).map(({ file }) => file)).toEqual([]);
  const backwards = sources.flatMap(({ file, local }) =>
    local
      .filter(
        (to) =>
          folderOf(to) !== folderOf(file) &&
          !(layerOf(folderOf(to)) >= 0 && layerOf(folderOf(to)) < layerOf(folderOf(file))),
      )
      .map((to) => `${file} -> ${to}`),
  );
  expect(backwards).toEqual([]);
});

it("keeps Node, the clock and Math.random out of the engine", () => {
  const impure = sourcesOf("engine").filter(
    ({ text, packages }) =>
      packages.some((name) => /^(node:|@baccarat)/.test(name)) ||
      /Math\.random|Date\.now|new Date\(\)/.test(text),
  );
  expect(impure.map(({ file }) => file)).toEqual([]);
});

it.each(["records", "node", "replay-cli", "viewer"])(
  "lets %s reach the engine only through its exports",
  (name) => {
    const reaching = sourcesOf(name).flatMap(({ file, local, packages }) =>
      [
        ...local.filter((to) => to.startsWith("..") && !to.endsWith("package.json")),
        ...packages.filter((used) => /^(xstate|immer|seedrandom)/.test(used)),
      ].map((to) => `${file} -> ${to}`),
    );
    expect(reaching).toEqual([]);
  },
);

/** The machine as a Mermaid state diagram. */
function diagramOf(machine) {
  const nameOf = (node) => node.path.join("_");
  const arrows = (node) =>
    [...[...node.transitions.values()].flat(), ...(node.always ?? [])].map(
      ({ target, eventType, guard }) =>
        `${nameOf(node)} --> ${nameOf(target[0])}: ${eventType || (guard ? `[${guard}]` : "[else]")}`,
    );
  const leaves = (node) => (node.type === "compound" ? Object.values(node.states).flatMap(leaves) : [node]);
  const nested = (node) => [
    `[*] --> ${nameOf(node.initial.target[0])}`,
    ...Object.values(node.states).flatMap((child) => {
      if (child.type === "compound")
        return [`state ${nameOf(child)} {`, ...nested(child).map((line) => `  ${line}`), "}"];
      if (child.type === "final") return [`${nameOf(child)} --> [*]`];
      return child.path.length > 1 ? [`${nameOf(child)}: ${child.key}`] : [];
    }),
  ];
  const lines = [...nested(machine.root), ...leaves(machine.root).flatMap(arrows)];
  return `\`\`\`mermaid\nstateDiagram-v2\n${lines.map((line) => `  ${line}\n`).join("")}\`\`\``;
}

it("shows the machine's own diagram in the docs (vitest -u draws it again)", async () => {
  const page = join(ROOT, "docs/architecture.md");
  await expect(
    readFileSync(page, "utf8").replace(/```mermaid[\s\S]*?```/, diagramOf(coupMachine)),
  ).toMatchFileSnapshot(page);
});
