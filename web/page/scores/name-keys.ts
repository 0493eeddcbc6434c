// Lets a name be typed into an offer without a click. The offer never takes the focus by itself:
// the game keeps its own keys, and the first character that is not one of them begins the name.

export interface NameTarget {
  isGameKey(code: string, key: string): boolean;
  isListening(): boolean;
  /** Focuses the field, so that the key being pressed lands in it, after `typed`. */
  beginName(typed: string): void;
  dismiss(): void;
}

/** A letter of the game's, pressed alone and this soon before a name begins, was part of it. */
const SAME_WORD_MS = 700;

export function listenForName(target: NameTarget): void {
  const keys = new NameKeys(target);
  // In the capture phase, to come before the host's own listeners.
  addEventListener("keydown", (event) => keys.keyDown(event), { capture: true });
  addEventListener("keyup", (event) => keys.keyUp(event), { capture: true });
  addEventListener("blur", () => keys.releaseAll());
}

class NameKeys {
  /** Shift is a button of the game too, so it waits until it is known not to make a capital. */
  #heldShift: KeyboardEvent | undefined;
  /** Someone who is steering is playing, not typing. */
  readonly #heldArrows = new Set<string>();
  #lastGameKey = { letter: "", timeMs: Number.NEGATIVE_INFINITY };

  constructor(private readonly target: NameTarget) {}

  keyDown(event: KeyboardEvent): void {
    if (!event.isTrusted || isForControl(event)) return;
    const command = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
    const isCharacter = [...event.key].length === 1 && event.key !== " ";
    const isCapital = isCharacter && this.#heldShift !== undefined;
    const isGameKey = !isCapital && this.target.isGameKey(event.code, event.key);
    if (event.code.startsWith("Arrow")) this.#heldArrows.add(event.code);
    const listening = !command && this.#heldArrows.size === 0 && this.target.isListening();

    if (listening && event.key === "Shift") {
      if (!event.repeat) this.#heldShift = event;
      event.stopImmediatePropagation();
    } else if (listening && event.key === "Escape") {
      this.target.dismiss();
    } else if (listening && !isGameKey && (isCharacter || event.key === "Dead")) {
      event.stopImmediatePropagation();
      if (event.repeat) return;
      this.#heldShift = undefined;
      const { letter, timeMs } = this.#lastGameKey;
      this.target.beginName(!isCapital && event.timeStamp - timeMs < SAME_WORD_MS ? letter : "");
    } else if (isGameKey) {
      this.#passShiftOn();
      const alone = event.timeStamp - this.#lastGameKey.timeMs >= SAME_WORD_MS;
      const letter = listening && isCharacter && alone ? event.key : "";
      this.#lastGameKey = { letter, timeMs: event.timeStamp };
    }
  }

  keyUp(event: KeyboardEvent): void {
    this.#heldArrows.delete(event.code);
    // macOS sends no keyup for a key that is let go while Cmd is down.
    if (event.key === "Meta") this.releaseAll();
    if (event.key === "Shift") this.#passShiftOn();
  }

  releaseAll(): void {
    this.#heldArrows.clear();
    this.#heldShift = undefined;
  }

  #passShiftOn(): void {
    const held = this.#heldShift;
    this.#heldShift = undefined;
    held?.target?.dispatchEvent(new KeyboardEvent("keydown", held));
  }
}

/** A field takes every key, and a button or a link those that press it. */
function isForControl({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.matches("input, textarea, select")) return true;
  return target.matches("button, a, summary") && (key === " " || key === "Enter");
}
