import type { SimulatorWindow } from "scandeck:window";

type GamepadTarget = Pick<SimulatorWindow, "setGamepad" | "setGamepadCount">;

export class Gamepads {
  /** Each player's index in the browser's list. Unplugging one pad does not move the other. */
  readonly #indices: (number | undefined)[] = [undefined, undefined];
  /** A page that may not use gamepads gets no event for them, and so never asks for them. */
  #anySeen = false;

  constructor(private readonly target: GamepadTarget) {}

  listen(): void {
    for (const name of ["gamepadconnected", "gamepaddisconnected"]) {
      addEventListener(name, () => {
        this.#anySeen = true;
        this.poll();
        this.target.setGamepadCount(this.#indices.filter((index) => index !== undefined).length);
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
      this.target.setGamepad(player, pad?.mapping === "standard", pressed, pad?.axes ?? []);
    });
  }
}
