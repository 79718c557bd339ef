import { createHash } from "node:crypto";
import { inflateSync } from "node:zlib";

/** A hash for each A4 sheet that the browser prints, of all that is drawn on it and where. */
export async function printed(page) {
  const pdf = (await page.pdf({ format: "A4" })).toString("latin1");
  return [...pdf.matchAll(/\/Contents (\d+) 0 R/g)].map(([, id]) => {
    const start = pdf.indexOf("stream\n", pdf.indexOf(`\n${id} 0 obj`)) + "stream\n".length;
    const drawing = inflateSync(Buffer.from(pdf.slice(start, pdf.indexOf("\nendstream", start)), "latin1"));
    return createHash("sha256").update(drawing).digest("hex");
  });
}
