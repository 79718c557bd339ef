const QUIET_MS = 1_000;

export interface ProgressLine {
  /** Cheap to call often: `describe` is asked only when a line is due. */
  tick(describe: () => string): void;
  done(): void;
}

/** Progress on standard error, once a run has lasted a second: in place on a terminal, else a line now and then. */
export function startProgress(): ProgressLine {
  const { isTTY } = process.stderr;
  let due = process.env.BACCARAT_QUIET ? Infinity : performance.now() + QUIET_MS;
  let isShown = false;
  return {
    tick(describe) {
      const now = performance.now();
      if (now < due) return;
      due = now + (isTTY ? 100 : 5_000);
      isShown = true;
      process.stderr.write(isTTY ? `\r\x1b[K${describe()}` : `${describe()}\n`);
    },
    done() {
      if (isShown && isTTY) process.stderr.write("\r\x1b[K");
    },
  };
}
