// What a library grants. The operator changes any of these with `serve --limit name=number`.
import { CALL_AT_FAULT, Failure } from "../host/failure.ts";

const DEFAULT_LIMITS = {
  // For each address.
  "requests-per-minute": 12_000,
  "scores-per-minute": 30,
  "zips-per-minute": 20,
  "replays-per-address": 2,
  "zips-per-address": 2,
  "score-bytes-per-address": 32 * 2 ** 20,
  "sign-ins-per-minute": 120,
  "sign-ups-per-hour": 40,
  "passwords-per-address": 32,
  // Wrong passwords in an hour, for each account.
  "guesses-per-address": 10,
  "guesses-per-name": 100,
  // For each account.
  "draft-bytes-per-account": 256 * 2 ** 20,
  "published-bytes-per-account": 512 * 2 ** 20,
  "saves-per-minute": 600,
  "saves-per-account": 4,
  "transfers-per-account": 4,
  "session-seconds": 30 * 86_400,
  // For each leaderboard.
  "score-bytes-per-board": 256 * 2 ** 20,
  // For each author.
  "publishes-per-minute": 20,
  "publishes-per-author": 2,
  "score-bytes-per-author": 2 ** 30,
  // For the server.
  "replays-at-once": 12,
  "publishes-at-once": 12,
  "zips-at-once": 12,
  "passwords-at-once": 64,
  "saves-at-once": 64,
  "transfers-at-once": 12,
  // For each job.
  "replay-instructions": 3_000_000_000,
  "replay-seconds": 55,
  "publish-seconds": 55,
};

export type Limits = typeof DEFAULT_LIMITS;

export function readLimits(settings: string[]): Limits {
  const limits = { ...DEFAULT_LIMITS };
  for (const setting of settings) {
    const [, name = "", number] = /^(.*)=([1-9]\d{0,14})$/.exec(setting) ?? [];
    if (!Object.hasOwn(limits, name)) {
      const names = Object.keys(limits).join(", ");
      const message = `give name=number, with a whole number from 1 and one of: ${names}`;
      throw new Failure(CALL_AT_FAULT, `--limit ${setting}`, message);
    }
    limits[name as keyof Limits] = Number(number);
  }
  return limits;
}
