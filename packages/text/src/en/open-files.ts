import { MAPPING_MESSAGES } from "./mapping.js";

/** The page's open files. */
export const OPEN_FILES_MESSAGES = {
  ...MAPPING_MESSAGES,
  "files.pick": "Add files",
  "files.pickFolder": "Add a folder",
  "files.taking": "Opening the files…",
  "files.reading": "Reading {name}…",
  "files.notTaken": "Nothing was added.",
  "files.emptyFolder": "There are no files in that folder.",
  "files.leftOut.unreadable": "The browser could not read {names}. Copy and add them again.",
  "files.leftOut.copies": "Left out, as exact copies of open files: {names}.",
  "files.leftOut.passedOver": "Passed over, as hidden files, notes or cases: {names}.",
} as const;
