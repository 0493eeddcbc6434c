export function byId<Kind extends HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

/** The elements of index.html. */
export class Elements {
  readonly canvas = byId<HTMLCanvasElement>("window");
  readonly fieldLayer = byId("fields");
  readonly progressBar = byId<HTMLProgressElement>("progress");
  readonly alertLine = byId("alert");
  readonly statusLine = byId("status");
  readonly gameLinks = byId("games");
  readonly noticeLine = byId("notice");
  readonly touchLink = byId<HTMLAnchorElement>("touch-link");

  get running(): boolean {
    return document.body.className === "running";
  }

  markRunning(): void {
    document.body.className = "running";
  }

  /** Covers the window with a message, permanently. */
  fail(message: string): void {
    document.body.className = "failed";
    this.alertLine.textContent = message;
  }
}
