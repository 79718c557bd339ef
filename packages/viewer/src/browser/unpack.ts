/** The text in a piece of gzip that was written into the page. */
export function unpack(base64: string): Promise<string> {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let place = 0; place < bytes.length; place++) bytes[place] = binary.charCodeAt(place);
  // No Blob here: one travels to the browser's own process and back, which delays the first coup.
  const zipped = new Response(bytes).body as ReadableStream<BufferSource>;
  return new Response(zipped.pipeThrough(new DecompressionStream("gzip"))).text();
}
