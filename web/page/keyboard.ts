// Forwards key events, as the same keys on every layout, and with Shift only where it is SELECT.

export interface KeyTarget {
  /** `command` is Ctrl or Cmd. Returns true if the browser must not act on the key. */
  keyDown(code: string, key: string, command: boolean, repeat: boolean): boolean;
  keyUp(code: string): void;
  releaseAll(): void;
}

export interface GameKeys {
  isGameKey(code: string, key: string): boolean;
}

const NON_LATIN_LETTER = /^(?!\p{Script=Latin})[\p{L}\p{M}]+$/u;
const QWERTY_SIGNS: Record<string, [plain: string, shifted: string]> = {
  Comma: [",", "<"],
  Period: [".", ">"],
  Slash: ["/", "?"],
};

/** What the key types or, for a letter of another script, what it would type on QWERTY. */
function latinKeyOf({ key, code, shiftKey }: KeyboardEvent): string {
  if (!NON_LATIN_LETTER.test(key)) return key;
  return /^Key(.)$/.exec(code)?.[1]?.toLowerCase() ?? QWERTY_SIGNS[code]?.[+shiftKey] ?? key;
}

/**
 * Shift is SELECT, and also half of "?", Shift+Tab and Shift+wheel. Only what follows tells which,
 * so it reaches the game when it is let go unused, or when it is held with another of its keys.
 */
class Shift {
  #undecidedCode: string | undefined;

  constructor(private readonly target: KeyTarget) {}

  down(code: string): void {
    this.#undecidedCode = code;
  }

  sendToGame(): void {
    if (this.#undecidedCode) this.target.keyDown(this.#undecidedCode, "Shift", false, false);
    this.forget();
  }

  forget(): void {
    this.#undecidedCode = undefined;
  }
}

export function listenToKeyboard(target: KeyTarget, keys: GameKeys, canvas: HTMLElement): void {
  const shift = new Shift(target);
  const releaseAll = () => {
    shift.forget();
    target.releaseAll();
  };
  addEventListener("keydown", (event) => {
    const { code, repeat } = event;
    const key = latinKeyOf(event);
    const command = event.ctrlKey || event.metaKey;
    // In a field or on a link the keys are the browser's, but for Ctrl+Enter and Ctrl+F.
    const elsewhere = event.target !== canvas && event.target !== document.body;
    const plain = !elsewhere && !command && !event.altKey;
    if (code.startsWith("Shift")) {
      if (plain && !repeat) shift.down(code);
      return;
    }
    if (plain && keys.isGameKey(code, key)) shift.sendToGame();
    else shift.forget();
    if (elsewhere && !(command && ["Enter", "f", "F"].includes(key))) return;
    // Alt+Left is Back.
    if (event.altKey && key.length > 1) return;
    if (target.keyDown(code, key, command, repeat)) event.preventDefault();
  });
  addEventListener("keyup", ({ key, code }) => {
    if (code.startsWith("Shift")) shift.sendToGame();
    // macOS sends no keyup for a key that is let go while Cmd is down.
    if (key === "Meta") releaseAll();
    else target.keyUp(code);
  });
  for (const use of ["pointerdown", "wheel"]) {
    addEventListener(use, () => shift.forget(), { capture: true, passive: true });
  }
  addEventListener("blur", releaseAll);
}
