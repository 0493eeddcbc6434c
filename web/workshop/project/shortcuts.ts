import type { Session } from "./session.ts";

/** These work wherever the focus is. Returns what stops them. */
export function listenToShortcuts(session: Session, target: Window): () => void {
  const search = () => {
    session.side.value = "search";
    session.workshop.preferences.sideOpen.value = true;
    queueMicrotask(() => document.querySelector<HTMLInputElement>(".side input")?.select());
  };
  const commands = new Map<string, () => unknown>([
    ["enter", () => session.run()],
    ["shift enter", () => session.check()],
    ["s", () => session.runner.update("replay")],
    ["p", search],
    ["shift f", search],
  ]);
  const onKey = (event: KeyboardEvent) => {
    if (event.key === "Escape" && target !== window) session.focusEditor();
    // On Windows AltGr comes as Ctrl and Alt, and types a letter.
    if (!(event.ctrlKey || event.metaKey) || event.altKey || event.isComposing) return;
    // A layout with no Latin letters goes by the key's place.
    const key = /^[ -~]+$/.test(event.key) ? event.key : event.code.replace(/^Key/, "");
    const command = commands.get(`${event.shiftKey ? "shift " : ""}${key.toLowerCase()}`);
    if (!command || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (!event.repeat) command();
  };
  target.addEventListener("keydown", onKey, true);
  return () => target.removeEventListener("keydown", onKey, true);
}
