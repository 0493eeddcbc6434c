/** Makes Shift+wheel scroll sideways. Only macOS does that before the page sees the event. */
export function turnShiftWheelSideways(canvas: HTMLCanvasElement): void {
  const turn = (event: WheelEvent) => {
    if (event.target !== canvas || !event.shiftKey || event.ctrlKey || event.deltaX !== 0) return;
    event.preventDefault();
    event.stopPropagation();
    const { deltaY, deltaMode } = event;
    canvas.dispatchEvent(new WheelEvent("wheel", { deltaX: deltaY, deltaMode, bubbles: true }));
  };
  addEventListener("wheel", turn, { capture: true, passive: false });
}
