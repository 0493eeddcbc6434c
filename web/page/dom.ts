// The elements of index.html.

function element<Kind extends HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

export const canvas = element<HTMLCanvasElement>("window");
export const fieldLayer = element("fields");
export const progressBar = element<HTMLProgressElement>("progress");
export const alertLine = element("alert");
export const statusLine = element("status");
export const gameLinks = element("games");

/** Covers the window with a message, for good. */
export function fail(message: string): void {
  document.body.className = "failed";
  alertLine.textContent = message;
}
