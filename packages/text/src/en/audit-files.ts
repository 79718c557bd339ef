/** An audit of several files, or one that a program asks for. */
export const AUDIT_FILES_MESSAGES = {
  "audit.files.none": "there are no files in this folder.",
  "audit.files.passedOver":
    "Passed over, as hidden files, notes or settings: {paths}{more, plural, =0 {} other {, and {more} more}}.",
  "audit.files.line": "{file}: {text}",
  "audit.files.place": "{file}, {place}",
  "audit.files.unchecked": "{files}{more, plural, =0 {} other { and {more} more}}: {text}",
  "audit.files.total":
    "{read, number} of {files, plural, one {# file} other {# files}} audited{unread, plural, =0 {} other {; # could not be read}}.",

  "audit.notContents": "Give the text or the bytes of a file of hands.",
  "audit.notAMapping": "This is not a mapping: {why}.",

  "audit.flag.map": "--map {value}",
  "audit.flag.word": "--word {value}",
  "audit.flag.card": "--card CODE=CARD",
  "audit.flag.choice": "{key, select, thirdZero {--third-zero} other {--{key}}}",
} as const;
