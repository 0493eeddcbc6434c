import type { Job } from "./core.ts";
import type { Diagnostic } from "./reports.ts";
import { grouped } from "./wording.ts";

/** A game's text with its control characters spelled out, so that it cannot drive the terminal. */
export function printable(text: string): string {
  return text.replace(
    /(?![\t\n])\p{Cc}/gu,
    (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, "0")}`,
  );
}

export function printDiagnostic({ file, line, message, stack }: Diagnostic, prefix = ""): void {
  const lines = [`${file}${line ? `:${line}` : ""}: ${prefix}${message}`];
  // A stack of one level would only repeat the first line.
  if (stack && stack.length > 1) {
    lines.push(...stack.map((level) => `    ${level.file}:${level.line}: in ${level.function}`));
  }
  process.stderr.write(`${printable(lines.join("\n"))}\n`);
}

/** Rewrites the terminal's last line; an empty text clears it. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r${text}\x1b[K`);
}

/** Takes a job to its end, and shows how far it is on a terminal if it takes a while. */
export function finish(job: Omit<Job, "delete">, slice: number): void {
  const intervalMs = 200;
  let shownAtMs = Date.now();
  let shown = false;
  while (job.advance(slice)) {
    if (Date.now() - shownAtMs < intervalMs) continue;
    showProgress(`frame ${grouped(job.framesPlayed())} of ${grouped(job.frames())}`);
    shownAtMs = Date.now();
    shown = true;
  }
  if (shown) showProgress("");
}
