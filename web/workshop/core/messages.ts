// What passes between a CoreWorker and its thread.
import type { FileChanges } from "../files.ts";
import type { Jobs } from "./jobs.ts";

export type Request =
  { id: number; job: keyof Jobs; args: unknown[]; changes?: FileChanges } | { cancel: number };

export type Answer = { id: number; result: unknown } | { id: number; failure: string };
