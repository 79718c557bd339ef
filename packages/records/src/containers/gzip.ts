import { type Message, message } from "@baccarat/text";
import { Inflate, type ZStream } from "pako";

/** Gzip can grow a thousandfold, so it is fed in small bites. */
const BITE = 4_096;
/** zlib's name for the gzip wrapper around the largest window. */
const GZIP_ONLY = 16 + 15;

export function isGzip(head: Uint8Array): boolean {
  return head[0] === 0x1f && head[1] === 0x8b;
}

/** Unzips every member of a gzip file. One that is cut short or fails its checksum throws `damaged(why)`. */
export function* gunzip(
  chunks: Iterable<Uint8Array>,
  damaged: (why: string | Message) => Error,
): Generator<Uint8Array> {
  const output: Uint8Array[] = [];
  let member: Inflate | undefined;
  let stream: ZStream | undefined;
  for (const chunk of chunks) {
    for (let at = 0; at < chunk.length; ) {
      // Tapes and block devices pad a file with zeros.
      if (!member && chunk[at] === 0) {
        at++;
        continue;
      }
      // An inflater ignores whatever it is given once it has ended, so what follows gets a new one.
      member ??= Object.assign(new Inflate({ windowBits: GZIP_ONLY }), {
        onStart(started: ZStream) {
          stream = started;
        },
        onData: (bytes: Uint8Array) => output.push(bytes),
      });
      if (!member.push(chunk.subarray(at, at + BITE))) throw damaged(member.msg);
      at += (stream as ZStream).next_in;
      if (member.ended) member = undefined;
      yield* output.splice(0);
    }
  }
  if (member) throw damaged(message("file.gzipCutShort"));
}
