import { isDamaged, type Problem } from "@baccarat/engine";
import { type Audit, AuditWording, asFlags, leavesAny, withLines } from "@baccarat/records";
import { describeProblem, listUnchecked, message, quote, showAmount, type Translator } from "@baccarat/text";
import type { Overlap } from "./repeats.js";
import type { FileSearched } from "./search-file.js";
import { type Criterion, ID_KINDS, type SearchedFile, type SearchNote } from "./shapes.js";
import type { Sieve } from "./sieve.js";

const SHOWN = 5;
/** Rows that an audit has no need to judge, and that a complaint may well be about. */
const UNPLAYED = /^record\.passed\.(markedVoid|notDealt|unfinished)$/;

const firstFew = (t: Translator, items: readonly (string | number)[]) =>
  t("find.firstFew", { items: t.list(items.slice(0, SHOWN)), more: Math.max(0, items.length - SHOWN) });

type Draft = readonly [code: SearchNote["code"], message: string | false | undefined];

const notesOf = (drafts: readonly Draft[], file?: string): SearchNote[] =>
  drafts.flatMap(([code, message]) =>
    message ? { code, ...(file !== undefined && { file }), message } : [],
  );

/** What a reader must know of one file before relying on what was found in it, or was not. */
export function fileNotes(
  t: Translator,
  file: string,
  searched: FileSearched,
  audit: Audit | undefined,
  wording: AuditWording = new AuditWording(t, asFlags),
): SearchNote[] {
  const { ending, brokenOff, uncollected, hits } = searched;
  const { verdict, ruleset, lastCoup } = ending;
  const { problems } = verdict;
  const rows = problems.flatMap((problem) =>
    problem.reason === "unreadable-row" && problem.row.type === "row.unreadable" ? [problem.row.line] : [],
  );
  const findings = problems.filter(({ reason }) => reason === "finding").length;
  const fault = problems.find(({ reason }) => reason !== "finding" && reason !== "unreadable-row");
  const unread = problems.find(({ code }) => code === "unreadable-line");
  const damage = (problem: Problem) =>
    t.paragraph(
      t("verdict.doesNotVerify", { file }),
      describeProblem(t, problem),
      unread && t("find.notReadOn", { line: unread.line, coups: lastCoup }),
    );
  const lines = rows.flatMap((line) => line ?? []);
  const untimed = audit?.reading?.notes.find(({ messageKey }) => messageKey === "record.note.unreadTimes");
  const amount = showAmount(uncollected, ruleset);
  return notesOf(
    [
      ["damaged", fault && damage(fault)],
      ["findings", findings > 0 && t("find.findings", { file, count: findings })],
      [
        "unreadable-rows",
        rows.length > 0 && t("find.unreadableRows", { file, count: rows.length, lines: firstFew(t, lines) }),
      ],
      ["unread-times", untimed && t("find.aboutFile", { file, note: wording.say(untimed) })],
      ["left-out", audit?.reading && leavesAny(audit.reading) && t("find.leftOut", { file })],
      ...(audit?.reading?.passedOver ?? [])
        .filter(({ reason }) => UNPLAYED.test(reason.messageKey))
        .map(
          (passed): Draft => [
            "left-out",
            t.say(message("find.passedOver", { file, reason: passed.reason, ...withLines(passed) })),
          ],
        ),
      ["broken-off", brokenOff !== undefined && t("find.brokenOff", { file, coup: brokenOff })],
      ["uncollected", uncollected > 0 && hits.length > 0 && t("find.uncollected", { file, amount })],
    ],
    file,
  );
}

export function statusOf({ ending: { verdict } }: FileSearched): SearchedFile["status"] {
  return verdict.ok ? "holds" : isDamaged(verdict) ? "damaged" : "findings";
}

/** For each thing that was asked, the files with coups that do not say it. */
export type Lacking = Map<Criterion, { coups: number; files: string[] }>;

/** Why the query may have missed what was meant. */
export function queryNotes(t: Translator, { wanted, period, zones }: Sieve, lacking: Lacking): SearchNote[] {
  const lacks = [...lacking].map(
    ([criterion, { coups, files }]): Draft => [
      "not-searched",
      t("find.notSearched", { criterion, coups, files: firstFew(t, files) }),
    ],
  );
  const ids = ID_KINDS.flatMap((kind): Draft[] => {
    const id = wanted[kind];
    if (!id) return [];
    const [spellings, near] = [[...id.spellings].map(quote), id.near.ids.map(quote)];
    if (spellings.length)
      return [["spellings", spellings.length > 1 && t("find.spellings", { ids: firstFew(t, spellings) })]];
    return [
      [
        "near-miss",
        t("find.noSuchId", { kind, id: quote(id.typed), count: near.length, near: t.list(near) }),
      ],
    ];
  });
  const named = [...zones].filter(Boolean);
  const asWritten = period?.hasZone
    ? zones.has("") && t("find.zoneless")
    : named.length > 0 &&
      t("find.zoned", {
        zones: firstFew(
          t,
          named.map((zone) => zone.replace("Z", "UTC")),
        ),
      });
  return notesOf([...lacks, ...ids, ["zones", asWritten]]);
}

export function overlapNotes(t: Translator, overlaps: readonly Overlap[]): SearchNote[] {
  return notesOf(
    overlaps.map((overlap) => [
      overlap.kind === "same" ? "repeated" : "maybe-repeated",
      t(`find.overlap.${overlap.kind}`, overlap),
    ]),
  );
}

/** What the files that were verified still leave open, said once for all that leave the same. */
export function uncheckedNotes(t: Translator, files: readonly SearchedFile[]): SearchNote[] {
  const groups = new Map<string, string[]>();
  for (const { file, status, unchecked } of files) {
    if (status === "damaged" || unchecked.length === 0) continue;
    const aspects = listUnchecked(t, { unchecked });
    groups
      .set(aspects, groups.get(aspects) ?? [])
      .get(aspects)
      ?.push(file);
  }
  const rests = files.some(({ restsOnLastSignature }) => restsOnLastSignature);
  return notesOf([
    ...[...groups].map(
      ([aspects, names]): Draft => [
        "unchecked",
        t("find.unchecked", { aspects, count: names.length, file: names[0] as string }),
      ],
    ),
    ["unchecked", rests && t("ground.rests-on-last-signature")],
  ]);
}
