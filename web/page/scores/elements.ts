// What the score components are made of. Strings become text nodes, never markup.

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  children: (Node | string)[] = [],
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function button(label: string, onclick: () => void): HTMLButtonElement {
  return element("button", { type: "button", onclick }, [label]);
}

const ICON_PATHS = {
  close: "M3 3l10 10M13 3L3 13",
  refresh: "M13.5 8a5.5 5.5 0 1 1-2-4.2M12 1v3.3H8.7",
  play: "M5 3.5v9l7-4.5z",
};

export function icon(name: keyof typeof ICON_PATHS): SVGElement {
  const create = (tag: string) => document.createElementNS("http://www.w3.org/2000/svg", tag);
  const picture = create("svg");
  picture.setAttribute("viewBox", "0 0 16 16");
  picture.appendChild(create("path")).setAttribute("d", ICON_PATHS[name]);
  return picture;
}

export function iconButton(
  label: string,
  name: keyof typeof ICON_PATHS,
  onclick: () => void,
): HTMLButtonElement {
  const made = element("button", { type: "button", className: "scores-icon", onclick });
  made.title = made.ariaLabel = label;
  made.append(icon(name));
  return made;
}

/** Unlike replaceChildren(), it leaves in place those that stay, so that they keep the focus. */
export function setChildren(parent: Element, children: Element[]): void {
  for (const child of [...parent.children]) if (!children.includes(child)) child.remove();
  children.forEach((child, index) => {
    if (parent.children[index] !== child)
      parent.insertBefore(child, parent.children[index] ?? null);
  });
}

/** A live region would announce a text again that is only set again. */
export function setText(target: Element, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

/** "15,120", from a score's decimal digits. */
export function scoreText(score: string): string {
  return score.replace(/\B(?=(\d{3})+$)/g, ",");
}
