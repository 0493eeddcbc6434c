// How much history a project keeps.
import type { Checkpoint } from "./store.ts";

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
const DAY_MS = 24 * HOUR_MS;

export const CHECKPOINT_INTERVAL_MS = 2 * MINUTE_MS;

/**
 * Of the automatic checkpoints, oldest first, all of the last two hours stay, then the last of each
 * hour for two days, of each day for a month, and of each week.
 */
export function surplusCheckpoints(checkpoints: Checkpoint[], nowMs: number): Checkpoint[] {
  const automatic = checkpoints.filter(({ label }) => label === null);
  return automatic.filter(({ timeMs }, index) => {
    const [next, ageMs] = [automatic[index + 1], nowMs - timeMs];
    if (!next || ageMs < 2 * HOUR_MS) return false;
    const spanMs = ageMs < 2 * DAY_MS ? HOUR_MS : ageMs < 30 * DAY_MS ? DAY_MS : 7 * DAY_MS;
    return Math.floor(timeMs / spanMs) === Math.floor(next.timeMs / spanMs);
  });
}
