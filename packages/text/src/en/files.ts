/** Files that cannot be opened or split into rows. */
export const FILE_MESSAGES = {
  "file.format.csv":
    "CSV with {separator, select, commas {commas} semicolons {semicolons} tabs {tabs} other {bars}}, {encoding}",
  "file.format.json": "JSON, {encoding}",
  "file.format.jsonl": "JSON Lines, {encoding}",
  "file.format.xlsx": "xlsx, {count, plural, one {sheet} other {sheets}} {sheets}",
  "file.otherKind.xls": "It is an old .xls workbook, or one with a password. Save it as xlsx or CSV.",
  "file.otherKind.gzip": "It is gzipped. Pipe it in: gunzip -c FILE | baccarat audit -",
  "file.otherKind.pdf": "It is a PDF. Export the hands as CSV, JSON or xlsx.",
  "file.empty": "It is empty. Give a file of hands.",
  "file.notText":
    "It is not text. Give CSV, TSV, JSON, JSON Lines or xlsx, or name its encoding, as in --encoding utf-16le.",
  "file.ownLog":
    "It is one of this program's own logs, which holds more than hands. Check it with: baccarat verify {name}",
  "file.unknownEncoding":
    "There is no encoding {name} that can be read. Try utf-8, utf-16le, windows-1252 or gbk, or save the file as UTF-8.",
  "file.notAWorkbook": "It is not a workbook. Leave out --sheet.",
  "file.noSuchSheet": "It has no sheet {name}. Its sheets are {sheets}.",
  "file.badWorkbook":
    "It is a zip file, but not an xlsx workbook that can be read ({why}). Save it again as xlsx or CSV.",
  "file.badJson": "It is not valid JSON on line {line}: {why}. Mend that line, or export the file again.",
  "file.keyTwice": "the key {key} is given twice",
  "file.endsTooSoon": "it ends too soon",
  "file.jsonSyntax":
    "{name, select, InvalidSymbol {invalid symbol} InvalidNumberFormat {invalid number format} PropertyNameExpected {property name expected} ValueExpected {value expected} ColonExpected {colon expected} CommaExpected {comma expected} CloseBraceExpected {close brace expected} CloseBracketExpected {close bracket expected} EndOfFileExpected {end of file expected} InvalidCommentToken {invalid comment token} UnexpectedEndOfComment {unexpected end of comment} UnexpectedEndOfString {unexpected end of string} UnexpectedEndOfNumber {unexpected end of number} InvalidUnicode {invalid unicode} InvalidEscapeCharacter {invalid escape character} other {invalid character}}",
  "file.damagedGzip": "The gzip file is damaged ({why}). Copy it again.",
  "file.damagedGzipNamed": "{name}: the gzip file is damaged ({why}). Copy it again.",
  "file.gzipCutShort": "it is cut short",
  "file.tooLarge.json":
    "It is past the limit of {megabytes} MB for a JSON file. Save it as JSON Lines or CSV, which can be of any size.",
  "file.tooLarge.xlsx":
    "It is past the limit of {megabytes} MB for an xlsx workbook. Save it as CSV, which can be of any size.",
  "file.unzippedTooLarge":
    "It is past the limit of {megabytes} MB for an unzipped workbook. Save the sheet as CSV, which can be of any size.",
  "file.tooManyCells":
    "It is past the limit of {most} cells in a workbook. Save the sheet as CSV, which can be of any size.",
  "file.lineTooLong":
    "It is past the limit of {most} characters in a line, on line {line}. Put each hand on a line of its own.",
  "file.tooDeep": "It is past the limit of {most} levels of nesting, on line {line}. Flatten it.",
} as const;
