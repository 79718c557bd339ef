// The page's first script. The rest travels gzipped, as a log does, so that the page stays small enough to send.
import { unpack } from "./browser/unpack.js";

void unpack(document.getElementById("packed")?.textContent ?? "").then((text) =>
  document.body.append(Object.assign(document.createElement("script"), { id: "program", text })),
);
