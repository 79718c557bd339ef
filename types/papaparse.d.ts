// The published types bring in Node's, which would hide a use of Node in the packages that must run without it.
declare module "papaparse" {
  const Papa: {
    Parser: new (config: {
      delimiter: string;
      newline: string;
    }) => {
      parse(
        text: string,
        baseIndex: number,
        ignoreLastRow: boolean,
      ): { data: string[][]; errors: { code: string }[] };
    };
    unparse(
      rows: readonly (readonly unknown[])[],
      config?: { newline?: string; escapeFormulae?: RegExp },
    ): string;
  };
  export default Papa;
}
