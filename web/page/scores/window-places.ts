// Lays the score elements over the places that the ImGui window leaves for them.
import type { Area } from "scandeck:window";
import type { Scores } from "../scores.ts";
import { element } from "./elements.ts";

/** Of the tallest card: an offer with a refusal of two lines. */
const CARD_CSS_PIXELS = 132;

export class WindowPlaces {
  readonly #panelPlace = element("div", { className: "scores-place" });
  readonly #cardPlace = element("div", { className: "scores-place" });

  constructor(
    private readonly scores: Scores,
    canvas: HTMLCanvasElement,
  ) {
    this.#panelPlace.append(scores.panel);
    this.#cardPlace.append(scores.card);
    canvas.after(this.#cardPlace, this.#panelPlace);
  }

  /** The areas are in device pixels. */
  place(panel: Area, screen: Area, belowScreen: Area): void {
    const fitsBelow = belowScreen.height >= CARD_CSS_PIXELS * devicePixelRatio;
    cover(this.#cardPlace, fitsBelow ? belowScreen : screen);
    this.#cardPlace.classList.toggle("scores-over-screen", !fitsBelow);
    cover(this.#panelPlace, panel);
    // The window is in the middle of a frame.
    queueMicrotask(() => this.scores.showPanel(!this.#panelPlace.hidden));
  }
}

function cover(place: HTMLElement, { x, y, width, height }: Area): void {
  const css = (pixels: number) => `${pixels / devicePixelRatio}px`;
  place.hidden = width <= 0 || height <= 0;
  Object.assign(place.style, { left: css(x), top: css(y), width: css(width), height: css(height) });
}
