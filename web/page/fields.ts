import type { MainModule, Page } from "scandeck:window";

type Field = Parameters<Page["fields"]["place"]>[0][number];
type FieldListener = (name: string, event: keyof MainModule["FieldEvent"], text: string) => void;

const MAX_LENGTH = 200;

/** On a layout of another script, that is the key in C's place. */
const isLetterC = ({ key, code }: KeyboardEvent) =>
  /^[ -~]$/.test(key) ? key.toLowerCase() === "c" : code === "KeyC";

/** Real inputs, laid over the text fields that the window draws. */
export class Fields {
  readonly #inputs = new Map<string, HTMLInputElement>();

  constructor(
    private readonly layer: HTMLElement,
    private readonly canvas: HTMLCanvasElement,
    private readonly report: FieldListener,
  ) {}

  place(fields: Field[]): void {
    for (const [name, input] of this.#inputs) {
      if (fields.some((field) => field.name === name)) continue;
      this.#inputs.delete(name);
      input.remove();
    }
    const css = (pixels: number) => `${pixels / devicePixelRatio}px`;
    for (const { name, text, x, y, width, height, indent } of fields) {
      const input = this.#inputs.get(name) ?? this.#add(name);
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

  focus(name: string): void {
    this.#inputs.get(name)?.focus();
    this.#inputs.get(name)?.select();
  }

  blur(): void {
    this.canvas.focus();
  }

  #add(name: string): HTMLInputElement {
    const input = Object.assign(document.createElement("input"), {
      placeholder: name,
      ariaLabel: name,
      maxLength: MAX_LENGTH,
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: false,
    });
    input.addEventListener("input", () => this.report(name, "changed", input.value));
    input.addEventListener("keydown", (event) => {
      const copies = (event.ctrlKey || event.metaKey) && isLetterC(event);
      if (copies && input.selectionStart === input.selectionEnd) {
        event.preventDefault();
        this.report(name, "copy", input.value);
      }
      if (event.isComposing || event.ctrlKey || event.metaKey) return;
      if (event.key === "Escape") {
        this.report(name, "escape", input.value);
        this.canvas.focus();
      } else if (event.key === "Enter") {
        this.report(name, event.shiftKey ? "shiftEnter" : "enter", input.value);
      }
    });
    this.#inputs.set(name, input);
    return this.layer.appendChild(input);
  }
}
