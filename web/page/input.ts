// Forwards keyboard and pointer events.
import type { SimulatorWindow } from "scandeck:window";

type KeyTarget = Pick<SimulatorWindow, "keyDown" | "keyUp" | "releaseAll">;
type PointerTarget = Pick<SimulatorWindow, "finger" | "mouseMove" | "mouseButton" | "mouseWheel">;

const WHEEL_LINE_CSS_PIXELS = 20;
const OFF_SCREEN = -1e9;

export function listenToKeyboard(target: KeyTarget, canvas: HTMLCanvasElement): void {
  addEventListener("keydown", (event) => {
    const command = event.ctrlKey || event.metaKey;
    // In a field or on a link the keys are the browser's, but for these two.
    const elsewhere = event.target !== canvas && event.target !== document.body;
    if (elsewhere && !(command && ["Enter", "f"].includes(event.key))) return;
    // Alt+Left is Back.
    if (event.altKey && event.key.length > 1) return;
    if (target.keyDown(event.code, event.key, command, event.repeat)) event.preventDefault();
  });
  addEventListener("keyup", (event) => {
    // macOS sends no keyup for a key that is let go while Cmd is down.
    if (event.key === "Meta") target.releaseAll();
    else target.keyUp(event.code);
  });
  addEventListener("blur", () => target.releaseAll());
}

export function listenToPointer(target: PointerTarget, canvas: HTMLCanvasElement): void {
  const report = (event: PointerEvent, change?: "down" | "up") => {
    const [x, y] = [event.clientX * devicePixelRatio, event.clientY * devicePixelRatio];
    if (event.pointerType === "touch") {
      target.finger(event.pointerId, x, y, change !== "up");
      return;
    }
    target.mouseMove(x, y);
    if (change) target.mouseButton(change === "down", event.shiftKey);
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
  canvas.addEventListener("pointerleave", () => target.mouseMove(OFF_SCREEN, OFF_SCREEN));
  canvas.addEventListener("contextmenu", (event) => {
    // A long press on a touch button is game input. A right click still gets its menu.
    if ((event as PointerEvent).pointerType === "touch") event.preventDefault();
  });
}

export function listenToWheel(target: PointerTarget, canvas: HTMLCanvasElement): void {
  const onWheel = (event: WheelEvent) => {
    if (event.ctrlKey) return; // the browser's zoom
    event.preventDefault();
    const inPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    const scale = devicePixelRatio * (inPixels ? 1 : WHEEL_LINE_CSS_PIXELS);
    target.mouseWheel(event.deltaX * scale, event.deltaY * scale);
  };
  canvas.addEventListener("wheel", onWheel, { passive: false });
}
