// Shares one thread between jobs that work in slices. The next slice always goes to the job that
// has had the least time, so a short job ends soon however many long ones are running.
import { setImmediate } from "node:timers/promises";

const waiting: { usedMs: number; resume: () => void }[] = [];

/** Calls `slice` until it gives false. */
export async function inTurns(slice: () => boolean): Promise<void> {
  for (let usedMs = 0, more = true; more; ) {
    await turn(usedMs);
    const startMs = performance.now();
    more = slice();
    usedMs += performance.now() - startMs;
  }
}

function turn(usedMs: number): Promise<void> {
  return new Promise((resume) => {
    waiting.push({ usedMs, resume });
    // Through the event loop, which brings in new jobs.
    void setImmediate().then(() =>
      waiting
        .sort((a, b) => b.usedMs - a.usedMs)
        .pop()
        ?.resume(),
    );
  });
}
