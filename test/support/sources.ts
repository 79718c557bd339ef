import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "@typescript/typescript6";

const PACKAGES = fileURLToPath(new URL("../../packages", import.meta.url));

/** Every node of a syntax tree. */
export function nodesOf(root) {
  const nodes = [];
  const visit = (node) => {
    nodes.push(node);
    ts.forEachChild(node, visit);
  };
  visit(root);
  return nodes;
}

/** Each source file, as `package/folder/name`, with its syntax tree and what it imports, types included. */
export const SOURCES = readdirSync(PACKAGES).flatMap((name) =>
  readdirSync(join(PACKAGES, name, "src"), { recursive: true })
    .filter((file) => /(?<!\.test|\.d)\.c?tsx?$/.test(file))
    .map((file) => {
      const text = readFileSync(join(PACKAGES, name, "src", file), "utf8");
      const id = posix.join(name, file.replaceAll("\\", "/").replace(/\.c?tsx?$/, ""));
      const specifiers = ts.preProcessFile(text).importedFiles.map(({ fileName }) => fileName);
      return {
        id,
        name,
        text,
        tree: ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true),
        local: specifiers
          .filter((path) => /^\..*\.js$/.test(path))
          .map((path) => posix.join(id, "..", path.slice(0, -3))),
        packages: specifiers.filter((path) => !path.startsWith(".")),
      };
    }),
);

export const sourcesOf = (...names) => SOURCES.filter(({ name }) => names.includes(name));
