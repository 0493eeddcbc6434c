import { button, element } from "./scores/elements.ts";

export interface Notice {
  text: string;
  action?: { label: string; run(): void };
}

/** A line for news that is not about the game itself. It shows the latest, one of each kind. */
export class Notices {
  readonly #byKind = new Map<string, Notice>();
  readonly #dismissed = new Set<string>();

  constructor(private readonly line: HTMLElement) {
    // The keys stay with the game.
    line.addEventListener("mousedown", (event) => event.preventDefault());
  }

  /** Without a `notice`, takes that kind's away. */
  set(kind: string, notice?: Notice): void {
    if (this.#byKind.get(kind)?.text === notice?.text) return;
    this.#dismissed.delete(this.#byKind.get(kind)?.text ?? "");
    this.#byKind.delete(kind);
    if (notice) this.#byKind.set(kind, notice);
    this.#render();
  }

  #render(): void {
    const notice = [...this.#byKind.values()]
      .filter(({ text }) => !this.#dismissed.has(text))
      .pop();
    this.line.hidden = !notice;
    this.line.replaceChildren();
    if (!notice) return;
    const dismiss = button("×", () => {
      this.#dismissed.add(notice.text);
      this.#render();
    });
    dismiss.setAttribute("aria-label", "Dismiss");
    const { text, action } = notice;
    const actions = action ? [button(action.label, action.run)] : [];
    this.line.append(element("span", {}, [text]), ...actions, dismiss);
  }
}
