import type { Recorder } from "@baccarat/engine";
import { AuditWording, asFlags, type HandJudge } from "@baccarat/records";
import { english } from "@baccarat/text";

/** A log is the same in every language, so it gives the reason for an unreadable row in English. */
export function recordingJudge(recorder: Recorder): HandJudge {
  const wording = new AuditWording(english, asFlags);
  return {
    hand: (record) => recorder.hand(record),
    unreadable: (line, reason) => recorder.unreadable({ line, reason: wording.reason(reason) }),
    finish: () => recorder.finish(),
    rounds: () => recorder.rounds(),
  };
}
