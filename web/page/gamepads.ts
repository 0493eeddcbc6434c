import type { Speaker } from "./audio.ts";

interface GamepadTarget {
  /** `pressed` has a bit for each button. */
  setGamepad(player: number, standard: boolean, pressed: number, axes: readonly number[]): void;
  setGamepadCount?(count: number): void;
}

export class Gamepads {
  /** Each player's index in the browser's list. Unplugging one pad does not move the other. */
  readonly #indices: (number | undefined)[] = [undefined, undefined];
  /** A page that may not use gamepads gets no event for them, and so never asks for them. */
  #anySeen = false;

  readonly #pressed = [0, 0];

  constructor(
    private readonly target: GamepadTarget,
    private readonly speaker: Speaker,
  ) {}

  listen(): void {
    for (const name of ["gamepadconnected", "gamepaddisconnected"]) {
      addEventListener(name, () => {
        this.#anySeen = true;
        this.poll();
        this.target.setGamepadCount?.(this.#indices.filter((index) => index !== undefined).length);
      });
    }
  }

  /** Call it before each frame. */
  poll(): void {
    if (!this.#anySeen) return;
    const pads = navigator.getGamepads();
    this.#indices.forEach((index, player) => {
      const pad =
        (index === undefined ? undefined : pads[index]) ??
        pads.find((other) => other && !this.#indices.includes(other.index));
      this.#indices[player] = pad?.index;
      const pressed = (pad?.buttons ?? [])
        .slice(0, 32)
        .reduce((bits, button, i) => (button.pressed ? bits + 2 ** i : bits), 0);
      if (pressed & ~(this.#pressed[player] ?? 0)) this.speaker.wakeForGamepad();
      this.#pressed[player] = pressed;
      this.target.setGamepad(player, pad?.mapping === "standard", pressed, pad?.axes ?? []);
    });
  }
}
