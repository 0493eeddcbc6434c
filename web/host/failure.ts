import { getSystemErrorMap } from "node:util";

/** The exit statuses. */
export const GAME_AT_FAULT = 1;
export const CALL_AT_FAULT = 2;

/** Ends a command with a message for its user, in the form `file:line: message`. */
export class Failure extends Error {
  constructor(
    readonly status: typeof GAME_AT_FAULT | typeof CALL_AT_FAULT,
    readonly file: string,
    message: string,
    readonly line: number | null = null,
  ) {
    super(message);
  }
}

/** Runs `work` on a file, and words the system's refusal as "cannot <doing>: <cause>". */
export function onFile<T>(
  status: Failure["status"],
  file: string,
  doing: string,
  work: () => T,
): T {
  try {
    return work();
  } catch (error) {
    const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
    throw cause ? new Failure(status, file, `cannot ${doing}: ${cause}`) : error;
  }
}
