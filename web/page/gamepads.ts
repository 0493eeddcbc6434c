import type { Shell } from "./shell.ts";

/** Gives the function that reads the pads, to call before each frame. */
export function listenToGamepads(shell: Shell): () => void {
  // Each player's place in the browser's list. Unplugging one pad does not move the other.
  const players: (number | undefined)[] = [undefined, undefined];
  // A page that may not use gamepads gets no such event, and so never asks for them.
  let anySeen = false;

  const poll = () => {
    if (!anySeen) return;
    const pads = navigator.getGamepads();
    players.forEach((index, player) => {
      const pad =
        (index === undefined ? undefined : pads[index]) ??
        pads.find((other) => other && !players.includes(other.index));
      players[player] = pad?.index;
      const pressed = (pad?.buttons ?? [])
        .slice(0, 32)
        .reduce((bits, button, i) => (button.pressed ? bits + 2 ** i : bits), 0);
      shell.setGamepad(player, pad?.mapping === "standard", pressed, pad?.axes ?? []);
    });
  };
  for (const name of ["gamepadconnected", "gamepaddisconnected"]) {
    addEventListener(name, () => {
      anySeen = true;
      poll();
      shell.setGamepadCount(players.filter((index) => index !== undefined).length);
    });
  }
  return poll;
}
