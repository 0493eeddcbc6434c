import { byId } from "../dom.ts";
import { setText } from "../scores/elements.ts";

export interface VeilContent {
  text: string;
  /** From 0 to 1. */
  progress?: number;
  action?: { label: string; run(): void };
  /** The picture under it is worth seeing. */
  overPicture?: boolean;
}

/** Covers the screen while no game runs on it, and says why. */
export function showVeil(content: VeilContent | undefined): void {
  const veil = byId("veil");
  if (veil.hidden !== !content) veil.hidden = !content;
  if (!content) return;
  const { text, progress, action, overPicture = false } = content;
  veil.classList.toggle("over-picture", overPicture);
  setText(byId("veil-text"), text);
  Object.assign(byId("veil-progress"), { hidden: progress === undefined, value: progress ?? 0 });
  Object.assign(byId("veil-button"), { hidden: !action, onclick: action?.run ?? null });
  setText(byId("veil-button"), action?.label ?? "");
}
