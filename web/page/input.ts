// Hands the keyboard and the pointer to the window.
import { canvas } from "./dom.ts";
import type { Shell } from "./shell.ts";

const WHEEL_LINE_CSS_PIXELS = 20;
const FAR_AWAY = -1e9;

export function listenToKeyboard(shell: Shell): void {
  addEventListener("keydown", (event) => {
    const command = event.ctrlKey || event.metaKey;
    // In a field or on a link the keys are the browser's, but for these two.
    const elsewhere = event.target !== canvas && event.target !== document.body;
    if (elsewhere && !(command && ["Enter", "f"].includes(event.key))) return;
    // Alt+Left is Back.
    if (event.altKey && event.key.length > 1) return;
    if (shell.keyDown(event.code, event.key, command, event.repeat)) event.preventDefault();
  });
  addEventListener("keyup", (event) => {
    // macOS sends no keyup for a key that is let go while Cmd is down.
    if (event.key === "Meta") shell.releaseAll();
    else shell.keyUp(event.code);
  });
  addEventListener("blur", () => shell.releaseAll());
}

export function listenToPointer(shell: Shell): void {
  const report = (event: PointerEvent, change?: "down" | "up") => {
    const [x, y] = [event.clientX * devicePixelRatio, event.clientY * devicePixelRatio];
    if (event.pointerType === "touch") {
      shell.finger(event.pointerId, x, y, change !== "up");
      return;
    }
    shell.mouseMove(x, y);
    if (change) shell.mouseButton(change === "down", event.shiftKey);
  };
  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    canvas.focus({ preventScroll: true });
    canvas.setPointerCapture(event.pointerId);
    report(event, "down");
  });
  // Else the browser would move the focus again, from a field that the click has just given it to.
  canvas.addEventListener("mousedown", (event) => event.preventDefault());
  canvas.addEventListener("pointermove", (event) => report(event));
  canvas.addEventListener("pointerup", (event) => report(event, "up"));
  canvas.addEventListener("pointercancel", (event) => report(event, "up"));
  canvas.addEventListener("pointerleave", () => shell.mouseMove(FAR_AWAY, FAR_AWAY));
  canvas.addEventListener("contextmenu", (event) => {
    // A long press on a button is play. A right click still gets its menu.
    if ((event as PointerEvent).pointerType === "touch") event.preventDefault();
  });
}

export function listenToWheel(shell: Shell): void {
  const onWheel = (event: WheelEvent) => {
    if (event.ctrlKey) return; // the browser's zoom
    event.preventDefault();
    const inPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    const scale = devicePixelRatio * (inPixels ? 1 : WHEEL_LINE_CSS_PIXELS);
    shell.mouseWheel(event.deltaX * scale, event.deltaY * scale);
  };
  canvas.addEventListener("wheel", onWheel, { passive: false });
}
