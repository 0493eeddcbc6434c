// The light player's buttons, and the shortcuts that do the same.
import type { BarePlayer } from "scandeck:player";
import type { Speaker } from "../audio.ts";
import { loadPreference, savePreference, setFullScreen } from "../browser.ts";
import { byId } from "../dom.ts";
import type { Sheet } from "./sheet.ts";

/** The window's slider starts here too, and shares the two preferences. */
const DEFAULT_VOLUME = 0.8;
const HIDE_AFTER_MS = 2000;

export class Tools {
  #muted = loadPreference("muted") === "1";
  readonly #shortcuts: Record<string, () => void>;

  /** `refresh` is called after each action. */
  constructor(
    private readonly player: BarePlayer,
    private readonly speaker: Speaker,
    sheet: Sheet,
    refresh: () => void,
  ) {
    const bind = (id: string, action: () => void) => {
      const run = () => {
        action();
        refresh();
      };
      byId(id).addEventListener("click", run);
      return run;
    };
    const about = bind("open-about", () => sheet.open("about"));
    this.#shortcuts = {
      p: bind("pause", () => player.setPaused(!player.paused())),
      m: bind("mute", () => this.#toggleMute()),
      f: bind("full-screen", () => setFullScreen(!document.fullscreenElement)),
      f1: about,
      "?": about,
    };
    const games = bind("open-games", () => sheet.open("games"));
    if (!byId("open-games").hidden) this.#shortcuts["/"] = games;
    bind("screen", () => player.setPaused(false));
    bind("open-scores", () => sheet.open("scores"));
    bind("restart", () => {
      player.restart();
      sheet.close();
    });
    byId("full-screen").hidden = !document.fullscreenEnabled;
    byId("mute").hidden = !speaker.available;
    this.#applyVolume();
    showWhilePointerMoves(byId("player"));
  }

  /** Returns false if the key is no shortcut. */
  runShortcut(key: string, repeat: boolean): boolean {
    const action = this.#shortcuts[key.toLowerCase()];
    if (!repeat) action?.();
    return action !== undefined;
  }

  render(): void {
    setSwitch(byId("pause"), this.player.paused(), "Resume", "Pause");
    setSwitch(byId("mute"), this.#muted, "Unmute", "Mute");
  }

  #toggleMute(): void {
    this.#muted = !this.#muted;
    savePreference("muted", Number(this.#muted));
    this.#applyVolume();
  }

  #applyVolume(): void {
    const level = Math.min(1, Number(loadPreference("volume")) || DEFAULT_VOLUME);
    this.speaker.setGain(this.#muted ? 0 : level ** 2);
  }
}

function setSwitch(button: HTMLElement, on: boolean, labelIfOn: string, labelIfOff: string): void {
  if (button.classList.contains("lit") === on) return;
  button.classList.toggle("lit", on);
  button.setAttribute("aria-label", on ? labelIfOn : labelIfOff);
}

/** Over a bare screen, the tools get out of the way of a mouse that has been left there. */
function showWhilePointerMoves(root: HTMLElement): void {
  let timer = 0;
  root.addEventListener("pointermove", () => {
    root.classList.add("pointed-at");
    clearTimeout(timer);
    timer = setTimeout(() => root.classList.remove("pointed-at"), HIDE_AFTER_MS);
  });
}
