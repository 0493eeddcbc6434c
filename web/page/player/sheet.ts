// The dialog over the light player: the open game's description and scores, and the other games.
import { gamePagePath } from "../../site/layout.ts";
import { isEmbedded, nameOf } from "../address.ts";
import { byId } from "../dom.ts";
import { siteUrl } from "../download.ts";
import type { Games } from "../games.ts";
import type { Scores } from "../scores.ts";
import { GameList } from "./game-list.ts";

const PAGES = ["about", "games", "scores"] as const;
export type SheetPage = (typeof PAGES)[number];

export class Sheet {
  readonly #dialog = byId<HTMLDialogElement>("sheet");
  readonly #list: GameList;
  #page: SheetPage = "about";

  /** `onToggle` is called when it has opened or closed. */
  constructor(
    private readonly games: Games,
    private readonly scores: Scores,
    private readonly onToggle: () => void,
  ) {
    this.#list = new GameList(games, (name) => {
      this.close();
      if (!games.manifest || nameOf(games.manifest) !== name) games.pick(name);
    });
    for (const page of PAGES) byId(`${page}-tab`).onclick = () => this.open(page);
    byId("close-sheet").onclick = () => this.close();
    // An embed is of one game.
    byId("games-tab").hidden = byId("open-games").hidden = isEmbedded();
    const dialog = this.#dialog;
    dialog.addEventListener("click", ({ target }) => target === dialog && this.close());
    dialog.addEventListener("keydown", (event) => {
      const isHelpKey = event.key === "F1" || (event.key === "?" && this.#page === "about");
      if (!isHelpKey) return;
      event.preventDefault();
      this.close();
    });
    dialog.addEventListener("close", () => this.#reportToggle());
    byId("scores-page").append(scores.panel);
    games.addEventListener("change", () => this.#render());
    this.#render();
    addEventListener("popstate", () => this.close());
  }

  get isOpen(): boolean {
    return this.#dialog.open;
  }

  open(page: SheetPage): void {
    this.#page = page;
    if (page === "games") this.games.refreshCatalog();
    if (!this.isOpen) this.#dialog.showModal();
    this.#render();
    // Not the filter, which would bring up a phone's keyboard.
    byId(`${page}-page`).focus({ preventScroll: true });
    this.#reportToggle();
  }

  close(): void {
    if (!this.isOpen) return;
    this.#dialog.close();
    this.#reportToggle(); // the event comes later, and a key may come first
  }

  #reportToggle(): void {
    this.scores.showPanel(this.isOpen && this.#page === "scores");
    this.onToggle();
  }

  #render(): void {
    byId("scores-tab").hidden = byId("open-scores").hidden =
      this.games.catalog.server !== "library";
    if (!this.isOpen) return;
    for (const page of PAGES) {
      byId(`${page}-page`).hidden = page !== this.#page;
      byId(`${page}-tab`).setAttribute("aria-pressed", String(page === this.#page));
    }
    if (this.#page === "games") this.#list.render();
    if (this.#page === "about") this.#renderAbout();
  }

  #renderAbout(): void {
    const { manifest, catalog } = this.games;
    byId("about-title").textContent = manifest?.title ?? "No game is open";
    byId("about-name").textContent = manifest ? `${nameOf(manifest)} · v${manifest.version}` : "";
    byId("about-description").textContent = manifest?.description ?? "";
    byId("about-controls").textContent = manifest?.controls || "The game does not describe them.";
    const pageLink = byId<HTMLAnchorElement>("page-link");
    pageLink.hidden = !manifest || catalog.server === "dev";
    if (manifest) pageLink.href = siteUrl(gamePagePath(manifest));
  }
}
