import { MAX_PLAYER_NAME_CHARACTERS } from "../../site/layout.ts";
import { element } from "./elements.ts";

/** What a key has for a code while an input method handles it. */
const INPUT_METHOD_KEY_CODE = 229;

export interface NameFieldListener {
  onChange(): void;
  onEnter(): void;
  /** Up or Down, which only the game has a use for. */
  onLeave(): void;
}

export function nameField({ onChange, onEnter, onLeave }: NameFieldListener): HTMLInputElement {
  const field = element("input", {
    ariaLabel: "Your name",
    placeholder: "Type your name",
    autocomplete: "off",
    spellcheck: false,
    enterKeyHint: "send",
    dir: "auto",
  });
  const accept = () => {
    keepToLimit(field);
    onChange();
  };
  field.addEventListener("input", (event) => {
    if (!(event as InputEvent).isComposing) accept();
  });
  field.addEventListener("compositionend", accept);
  field.addEventListener("keydown", (event) => {
    // Safari ends the composition before it sends the Enter that ended it.
    if (event.isComposing || event.keyCode === INPUT_METHOD_KEY_CODE) {
      event.stopPropagation();
      return;
    }
    if (event.key === "ArrowUp" || event.key === "ArrowDown") onLeave();
    if (event.key !== "Enter" || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (!event.repeat) onEnter();
  });
  return field;
}

/** Drops the end of what was just put in. `maxLength` would count an emoji, or 𠮷, as two. */
function keepToLimit(field: HTMLInputElement): void {
  const excess = [...field.value].length - MAX_PLAYER_NAME_CHARACTERS;
  if (excess <= 0) return;
  const caret = field.selectionEnd ?? field.value.length;
  const kept = [...field.value.slice(0, caret)].slice(0, -excess).join("");
  field.setRangeText("", kept.length, caret, "end");
}
