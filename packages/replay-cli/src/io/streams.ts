const closed = new Set<NodeJS.WriteStream>();

/**
 * Lets a command go on unheard when standard output or error is lost, so that its files are written and its
 * exit code is true. A reader that went away is no error; `onError` hears of any other loss, once.
 */
export function outliveStreams(onError: (error: Error) => void): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on("error", (error: NodeJS.ErrnoException) => {
      if (closed.has(stream)) return;
      closed.add(stream);
      if (error.code !== "EPIPE") onError(error);
    });
  }
}

/** When true, work that only makes text for standard output can be left out. Checking cannot. */
export function isOutputClosed(): boolean {
  return closed.has(process.stdout);
}
