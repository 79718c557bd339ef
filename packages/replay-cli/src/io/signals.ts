export const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Runs `tidy` if the process exits or is stopped. Returns the function that calls this off. */
export function tidyOnExit(tidy: () => void): () => void {
  const die = (signal: NodeJS.Signals) => {
    tidy();
    process.kill(process.pid, signal);
  };
  for (const signal of STOP_SIGNALS) process.once(signal, die);
  process.once("exit", tidy);
  return () => {
    for (const signal of STOP_SIGNALS) process.off(signal, die);
    process.off("exit", tidy);
  };
}
