/** Files that cannot be opened or split into rows. */
export const FILE_MESSAGES = {
  "file.format.csv":
    "CSV with {separator, select, commas {commas} semicolons {semicolons} tabs {tabs} other {bars}}, {encoding}",
  "file.format.json": "JSON, {encoding}",
  "file.format.jsonl": "JSON Lines, {encoding}",
  "file.format.list": "a list of results, {encoding}",
  "file.format.xml": "XML, {encoding}",
  "file.format.parquet": "Parquet",
  "file.format.xlsx":
    "xlsx, {count, plural, one {sheet} other {sheets}} {sheets}{hiddenRows, plural, =0 {} one {, including # hidden row} other {, including # hidden rows}}",
  "file.otherKind.xls": "It is an old .xls workbook, or one with a password. Save it as xlsx or CSV.",
  "file.otherKind.spreadsheet":
    "It is a spreadsheet in the .{ending} format. Open it, and save it as xlsx or CSV.",
  "file.otherKind.xmlSpreadsheet":
    "It is an Excel 2003 XML spreadsheet. Open it, and save it as xlsx or CSV.",
  "file.otherKind.archive": "It is a .{ending} archive. Unpack it, and give the files or their folder.",
  "file.otherKind.pdf": "It is a PDF. Export the hands as CSV, JSON or xlsx.",
  "file.otherKind.document":
    "It is a .{ending} document. Copy its table of hands into a spreadsheet, and save that as xlsx or CSV.",
  "file.otherKind.image":
    "It is a .{ending} image. Export the hands as CSV, JSON or xlsx, or type them into a spreadsheet.",
  "file.otherKind.sqlite":
    'It is an SQLite database. Export its table of hands: sqlite3 -header -csv FILE "select * from TABLE" > hands.csv',
  "file.otherKind.sql":
    "It is an SQL dump. Load it into its database, and export the table of hands as CSV with a header.",
  "file.otherKind.html":
    "It is an HTML page. Open it in a spreadsheet program, and save its table as xlsx or CSV.",
  "file.otherKind.prose":
    "It is free text, with no row for each hand. Export the hands as CSV or JSON, or write one on each line, as in P: 9H KD B: 2C 3S.",
  "file.otherKind.other":
    "It is a .{ending} file. Export the hands from the program that made it, as CSV, JSON, XML, xlsx or Parquet.",
  "file.empty": "It is empty. Give a file of hands.",
  "file.notText":
    "It is not text. Give CSV, TSV, JSON, JSON Lines, XML, xlsx or Parquet, or name its encoding, as in --encoding utf-16le.",
  "file.ownLog":
    "It is one of this program's own logs, which holds more than hands. Check it with: baccarat verify {name}",
  "file.unknownEncoding":
    "There is no encoding {name} that can be read. Try utf-8, utf-16le, windows-1252 or gbk, or save the file as UTF-8.",
  "file.notAWorkbook": "It is not a workbook. Leave out --sheet.",
  "file.noSuchSheet": "It has no sheet {name}. Its sheets are {sheets}.",
  "file.badWorkbook":
    "It is a zip file, but not an xlsx workbook that can be read ({why}). Save it again as xlsx or CSV.",
  "file.missingPart": "{part} is missing, or serves two sheets",
  "file.badPlace": "the cell {place} is no place, or is given twice",
  "file.onlyHidden": "Its hands are only on hidden sheets: {sheets}. Name one with --sheet.",
  "file.badParquet":
    "It is a Parquet file that cannot be read ({why}). Export it again, with Snappy, gzip or Zstandard, or as CSV.",
  "file.badXml": "It is not valid XML on line {line}: {why}. Mend that line, or export the file again.",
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
  "file.tooLarge.xml":
    "It is past the limit of {megabytes} MB for an XML file. Split it, or export it as CSV, which can be of any size.",
  "file.tooLarge.parquet":
    "It is past the limit of {megabytes} MB for a Parquet file. Export it as CSV, which can be of any size.",
  "file.unpackedTooLarge":
    "It is past the limit of {megabytes} MB once unpacked. Save it as CSV, which can be of any size.",
  "file.tooManyCells": "It is past the limit of {most} cells. Save it as CSV, which can be of any size.",
  "file.tooManyObjects":
    "It is past the limit of {most} objects and lists in a JSON file. Save it as JSON Lines or CSV, which can be of any size.",
  "file.lineTooLong":
    "It is past the limit of {most} characters in a line, on line {line}. Put each hand on a line of its own.",
  "file.tooDeep": "It is past the limit of {most} levels of nesting, on line {line}. Flatten it.",

  "record.fault.outsideTable": "it holds cards, but is not laid out as a hand",
  "record.fault.otherSeparator": "it has another separator than the header, and not as many cells",
  "record.passed.unjudgedNote": "a title or a note that holds an amount or a card",
  "record.passed.unjudgedSheet": "amounts or results on a sheet with no hands",
  "record.passed.hiddenSheet":
    "on the hidden {count, plural, one {sheet} other {sheets}} {sheets}, which --sheet can ask for",
  "record.passed.stray": "amounts or cards that belong to no one hand",
  "record.passed.toldBefore": "results that an earlier message gave",
} as const;
