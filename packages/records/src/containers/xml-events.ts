import { SaxesParser } from "saxes";

export type Attributes = Readonly<Record<string, string>>;

export interface XmlListener {
  /** Elements are named without their namespaces. */
  open(name: string, attributes: Attributes, line: number): void;
  text?(text: string): void;
  close?(name: string): void;
}

export const localName = (name: string): string => name.slice(name.indexOf(":") + 1);

/**
 * Reads XML, with any number of elements at the top. An entity that the file defines for itself is a fault, so
 * nothing is expanded or fetched.
 */
export function readXml(
  pieces: Iterable<string>,
  listener: XmlListener,
  refuse: (line: number, why: string) => Error,
): void {
  const parser = new SaxesParser();
  let line = 1;
  parser.on("error", ({ message }) => {
    const why = message.replace(/^[\d:]+ |\.$/g, "");
    if (!why.includes("only one root")) throw refuse(parser.line, why);
  });
  parser.on("opentagstart", () => {
    // A line end straight after the name has already been counted.
    line = parser.column === 0 ? parser.line - 1 : parser.line;
  });
  parser.on("opentag", ({ name, attributes }) => listener.open(localName(name), attributes, line));
  parser.on("closetag", ({ name }) => listener.close?.(localName(name)));
  parser.on("text", (text) => listener.text?.(text));
  parser.on("cdata", (text) => listener.text?.(text));
  for (const piece of pieces) parser.write(piece);
  parser.close();
}
