import type { CaseSource } from "@baccarat/cases";
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { OpenFile } from "../files/open-file.js";
import { createFiles } from "../files/open-files.js";
import type { ReplayProps } from "../replay/props.js";
import type { Checks } from "../shell/open-log.js";
import { usePage } from "../shell/page.js";
import { linkTo } from "../shell/route.js";
import { sourceOfFile, sourceOfText } from "./sources.js";
import { createCase } from "./state.js";

interface AddProps {
  /** The file's hash, where it is known before the file is asked for. */
  readonly sha256: string | undefined;
  readonly coup: number;
  readonly source: () => CaseSource | Promise<CaseSource>;
}

/** A button, which gives way to a link to the case once the coup is in it. */
function Add({ sha256, coup, source }: AddProps): VNode {
  const page = usePage();
  const inHand = page.state(createCase);
  const isHeld = inHand.current
    .get()
    .files.some((file) => file.sha256 === sha256 && file.coups.includes(coup));
  const [link, isAsked] = [useRef<HTMLAnchorElement>(null), useRef(false)];
  useEffect(() => {
    if (isHeld && isAsked.current) link.current?.focus({ preventScroll: true });
    isAsked.current = false;
  }, [isHeld]);
  const add = () => {
    isAsked.current = true;
    void inHand.add(source);
  };
  return isHeld ? (
    <a ref={link} class="button quiet" href={linkTo("case")}>
      {page.t("caseView.held")}
    </a>
  ) : (
    <button type="button" onClick={add}>
      {page.t("caseView.add")}
    </button>
  );
}

export function AddToCase({ file, coup }: { file: OpenFile; coup: number }): VNode {
  return <Add sha256={file.sha256} coup={coup} source={() => sourceOfFile(file, [coup])} />;
}

/** For a log of one hand that is in no file. */
export function AddHandToCase({ name, text }: { name: string; text: string }): VNode {
  const source = useMemo(() => sourceOfText(name, text, [1]), [name, text]);
  return <Add sha256={source.sha256} coup={1} source={() => source} />;
}

/** For the coup that Replay is in, if it is in one. */
export function AddReplayedToCase({ controller }: ReplayProps): VNode | null {
  const files = usePage().state(createFiles);
  const { log, state } = controller;
  const coup = state.frame?.coupEvents?.key.coup;
  const added = useMemo(() => signal<string>(), [log]);
  if (coup === undefined) return null;
  async function source(coups: readonly number[]): Promise<CaseSource> {
    const file = await files.fileOf(log);
    added.value = file.sha256;
    const { live, publicKey, receipt } = file.kind === "log" ? controller.state.checks : ({} as Checks);
    const checks = {
      live: live || undefined,
      publicKey: publicKey || undefined,
      receipt: receipt || undefined,
    };
    return { ...(await sourceOfFile(file, coups, !log.file || !!file.amended)), ...checks };
  }
  return (
    <Add sha256={files.get(log.file)?.sha256 ?? added.value} coup={coup} source={() => source([coup])} />
  );
}
