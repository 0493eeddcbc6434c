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
  /** Someone who is steering is playing, not typing. */
  readonly #heldArrows = new Set<string>();
  #lastGameKey = { letter: "", timeMs: Number.NEGATIVE_INFINITY };

  constructor(private readonly target: NameTarget) {}

  keyDown(event: KeyboardEvent): void {
    const { code, key, timeStamp } = event;
    if (!event.isTrusted || isField(event.target)) return;
    if (code.startsWith("Arrow")) this.#heldArrows.add(code);
    const command = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
    const listening = !command && this.#heldArrows.size === 0 && this.target.isListening();
    const isCharacter = [...key].length === 1 && key !== " ";
    const isCapital = isCharacter && event.shiftKey;
    const followsGameKey = timeStamp - this.#lastGameKey.timeMs < SAME_WORD_MS;

    if (!isCapital && this.target.isGameKey(code, key)) {
      const letter = listening && isCharacter && !followsGameKey ? key : "";
      this.#lastGameKey = { letter, timeMs: timeStamp };
    } else if (listening && key === "Escape") {
      this.target.dismiss();
    } else if (listening && (isCharacter || key === "Dead")) {
      event.stopImmediatePropagation();
      if (event.repeat) return;
      this.target.beginName(followsGameKey ? this.#lastGameKey.letter : "");
      // The host sees the key as the field's, and so knows that its Shift was not SELECT.
      document.activeElement?.dispatchEvent(new KeyboardEvent("keydown", event));
    }
  }

  keyUp({ code, key }: KeyboardEvent): void {
    this.#heldArrows.delete(code);
    // macOS sends no keyup for a key that is let go while Cmd is down.
    if (key === "Meta") this.releaseAll();
  }

  releaseAll(): void {
    this.#heldArrows.clear();
  }
}

function isField(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches("input, textarea, select");
}
