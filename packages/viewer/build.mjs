/** The viewer as one page. */
export async function buildPage() {
  return { html: "<!doctype html>", metafile: { inputs: {} } };
}
