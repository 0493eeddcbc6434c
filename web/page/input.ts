// Forwards pointer events to the window.
import type { SimulatorWindow } from "scandeck:window";

type PointerTarget = Pick<SimulatorWindow, "finger" | "mouseMove" | "mouseButton" | "mouseWheel">;

const WHEEL_LINE_CSS_PIXELS = 20;
const OFF_SCREEN = -1e9;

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
