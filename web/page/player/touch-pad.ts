// The buttons for fingers. A finger can slide from one to another, and hold two that it lies between.
import { byId } from "../dom.ts";

/** How far outside a button a finger still presses it, in CSS pixels. */
const REACH = 10;
/** The middle of the cross that is no direction, as a share of its width. */
const DEAD_ZONE = 1 / 12;
/** A diagonal is narrower than a straight direction, which is more often meant. */
const DIAGONAL_SLOPE = 0.55;

export class TouchPad {
  readonly #cross = byId("cross");
  readonly #buttons: HTMLElement[];
  readonly #fingers = new Map<number, { onCross: boolean; names: string[] }>();

  constructor(
    root: HTMLElement,
    private readonly hold: (name: string, held: boolean) => void,
  ) {
    this.#buttons = [...root.querySelectorAll<HTMLElement>("[data-button]")];
    for (const part of root.querySelectorAll<HTMLElement>(".pad")) {
      part.addEventListener("pointerdown", (event) => {
        part.setPointerCapture(event.pointerId);
        this.#fingers.set(event.pointerId, { onCross: part === this.#cross, names: [] });
        this.#move(event);
      });
      part.addEventListener("pointermove", (event) => this.#move(event));
      for (const end of ["pointerup", "pointercancel"] as const) {
        part.addEventListener(end, ({ pointerId }) => {
          this.#fingers.delete(pointerId);
          this.#report();
        });
      }
      // A long press or a double tap is game input, and no menu, magnifier or zoom.
      for (const gesture of ["touchstart", "contextmenu", "mousedown"]) {
        part.addEventListener(gesture, (event) => event.preventDefault(), { passive: false });
      }
    }
    addEventListener("blur", () => {
      this.#fingers.clear();
      this.#report();
    });
  }

  #move({ pointerId, clientX, clientY }: PointerEvent): void {
    const finger = this.#fingers.get(pointerId);
    if (!finger) return;
    // One that began on the cross steers however far it strays.
    finger.names = finger.onCross
      ? this.#directionsAt(clientX, clientY)
      : this.#keysAt(clientX, clientY);
    this.#report();
  }

  #directionsAt(x: number, y: number): string[] {
    const { left, top, width, height } = this.#cross.getBoundingClientRect();
    const [across, down] = [x - left - width / 2, y - top - height / 2];
    const [wide, tall] = [Math.abs(across), Math.abs(down)];
    const names: string[] = [];
    if (Math.max(wide, tall) < DEAD_ZONE * width) return names;
    if (wide > DIAGONAL_SLOPE * tall) names.push(across < 0 ? "LEFT" : "RIGHT");
    if (tall > DIAGONAL_SLOPE * wide) names.push(down < 0 ? "UP" : "DOWN");
    return names;
  }

  #keysAt(x: number, y: number): string[] {
    const isUnderFinger = (button: HTMLElement) => {
      // START and SELECT can end a game, so they take no near miss.
      const reach = button.parentElement?.id === "pair" ? REACH : 0;
      const { left, top, right, bottom } = button.getBoundingClientRect();
      return x >= left - reach && x < right + reach && y >= top - reach && y < bottom + reach;
    };
    return this.#buttons
      .filter((button) => button.parentElement !== this.#cross && isUnderFinger(button))
      .map((button) => button.dataset.button ?? "");
  }

  #report(): void {
    const held = [...this.#fingers.values()].flatMap(({ names }) => names);
    for (const button of this.#buttons) {
      const name = button.dataset.button ?? "";
      this.hold(name, button.classList.toggle("held", held.includes(name)));
    }
  }
}
