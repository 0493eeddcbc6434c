// Real inputs, laid over the text fields that the window draws.
import { canvas, fieldLayer } from "./dom.ts";
import { type Field, FieldEvent, type Shell } from "./shell.ts";

const MOST_LETTERS = 200;
const inputs = new Map<string, HTMLInputElement>();

export function placeFields(shell: Shell, fields: Field[]): void {
  for (const [name, input] of inputs) {
    if (fields.some((field) => field.name === name)) continue;
    inputs.delete(name);
    input.remove();
  }
  const css = (pixels: number) => `${pixels / devicePixelRatio}px`;
  for (const { name, text, x, y, width, height, indent } of fields) {
    const input = inputs.get(name) ?? addInput(shell, name);
    if (input.value !== text) input.value = text;
    Object.assign(input.style, {
      left: css(x),
      top: css(y),
      width: css(width),
      height: css(height),
      paddingLeft: css(indent),
    });
  }
}

export function focusField(name: string): void {
  inputs.get(name)?.focus();
  inputs.get(name)?.select();
}

function addInput(shell: Shell, name: string): HTMLInputElement {
  const input = Object.assign(document.createElement("input"), {
    placeholder: name,
    ariaLabel: name,
    maxLength: MOST_LETTERS,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: false,
  });
  input.addEventListener("input", () => shell.fieldEvent(name, FieldEvent.changed, input.value));
  input.addEventListener("keydown", (event) => {
    if (event.isComposing || event.ctrlKey || event.metaKey) return;
    if (event.key === "Escape") {
      shell.fieldEvent(name, FieldEvent.escape, input.value);
      canvas.focus();
    } else if (event.key === "Enter") {
      shell.fieldEvent(
        name,
        event.shiftKey ? FieldEvent.shiftEnter : FieldEvent.enter,
        input.value,
      );
    }
  });
  inputs.set(name, input);
  return fieldLayer.appendChild(input);
}
