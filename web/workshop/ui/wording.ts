import { counted, kibibytes } from "../../host/wording.ts";

/** "just now", "5 minutes ago", and a date after a day. */
export function timeAgo(timeMs: number): string {
  const minutes = Math.floor((Date.now() - timeMs) / 60_000);
  if (minutes < 1) return "just now";
  if (minutes < 60) return `${counted(minutes, "minute")} ago`;
  if (minutes < 24 * 60) return `${counted(Math.floor(minutes / 60), "hour")} ago`;
  return new Date(timeMs).toLocaleDateString(undefined, { dateStyle: "medium" });
}

export function dateAndTime(timeMs: number): string {
  return new Date(timeMs).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

export function sizeText(bytes: number): string {
  return bytes < 1024 ? counted(bytes, "byte") : kibibytes(bytes);
}

/** For a search that ignores case and accents. */
export function folded(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/** A shortcut as this keyboard has it: "Ctrl+Enter" or "⌘Enter". */
export function shortcut(key: string): string {
  return (/Mac|iP/.test(navigator.platform) ? "⌘" : "Ctrl+") + key;
}
