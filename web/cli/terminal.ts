import type { Diagnostic } from "../host/reports.ts";
import { grouped } from "../host/wording.ts";

/** Work that is done in slices. `advance` returns false when it is finished. */
export interface Job {
  advance(amount: number): boolean;
  framesPlayed(): number;
  frames(): number;
}

const LINE_COLUMNS = 80;

/** A game's text with its control characters spelled out, so that it cannot drive the terminal. */
export function printable(text: string): string {
  return text.replace(
    /(?![\t\n])\p{Cc}/gu,
    (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, "0")}`,
  );
}

/** A path as it must be typed in a shell, for a command that the user is told to run. */
export function shellWord(path: string): string {
  const word = path.startsWith("-") ? `./${path}` : path;
  if (/^[\w./-]+$/.test(word)) return word;
  return process.platform === "win32" ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}

/** Names in indented lines, with commas between. */
export function wrapped(names: string[]): string[] {
  const lines: string[] = [];
  for (const [index, name] of names.entries()) {
    const word = index < names.length - 1 ? ` ${name},` : ` ${name}`;
    const fits = lines.length > 0 && `${lines.at(-1)}${word}`.length <= LINE_COLUMNS;
    lines.push((fits ? lines.pop() : " ") + word);
  }
  return lines;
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
export async function finish(job: Job, slice: number): Promise<void> {
  const intervalMs = 200;
  let shownAtMs = Date.now();
  let shown = false;
  while (job.advance(slice)) {
    if (Date.now() - shownAtMs < intervalMs) continue;
    showProgress(`frame ${grouped(job.framesPlayed())} of ${grouped(job.frames())}`);
    // Lets a signal in.
    await new Promise(setImmediate);
    shownAtMs = Date.now();
    shown = true;
  }
  if (shown) showProgress("");
}
