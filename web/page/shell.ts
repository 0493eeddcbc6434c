// The two sides of the page: the window, which is C++ (web/window), and what it asks of the browser.
import type { Folder, Host } from "../host/core.ts";
import type { Catalog, CatalogEntry, Manifest, ScoreEntry } from "../site.ts";
import type { Speaker } from "./audio.ts";
import type { Scores } from "./scores.ts";

/** In device pixels. */
export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Field extends Area {
  name: string;
  text: string;
  indent: number;
}

export interface ClipPicture {
  position: number;
  durationMs: number;
}

export const FieldEvent = { changed: 1, enter: 2, shiftEnter: 3, escape: 4 } as const;

export interface Shell extends Host {
  // frame.cpp
  /** False without WebGL 2. */
  start(page: Page, font: Uint8Array): boolean;
  resize(width: number, height: number, pixelRatio: number, fullScreen: boolean): void;
  setHidden(hidden: boolean): void;
  /** True if it wants the next frame too. */
  frame(nowMs: number): boolean;
  /** Every control and text in sight. */
  describeWindow(): (Area & { control?: string; text?: string })[];
  framesPlayed(): number;
  heapBytesInUse(): number;

  // opening.cpp
  setCatalog(games: CatalogEntry[]): void;
  /** These two close the open game. `name` is "author/project". */
  showLoading(name: string, progress: number): void;
  showFailure(name: string, message: string): void;
  openGame(manifest: Manifest, folder: Folder, replayInputs: boolean): void;
  readonly maxTraceBytes: number;
  dropTrace(name: string, bytes: Uint8Array): void;
  showMessage(text: string): void;

  // input.cpp
  /** True if the browser must not act on the key. */
  keyDown(code: string, letter: string, command: boolean, repeat: boolean): boolean;
  keyUp(code: string): void;
  releaseAll(): void;
  mouseMove(x: number, y: number): void;
  mouseButton(down: boolean, shift: boolean): void;
  mouseWheel(across: number, down: number): void;
  finger(id: number, x: number, y: number, down: boolean): void;
  setGamepad(player: number, standard: boolean, pressed: number, axes: readonly number[]): void;
  setGamepadCount(count: number): void;
  fieldEvent(name: string, event: number, text: string): void;

  // inspector/saving.cpp
  /** RGBA; nothing once another play has begun. */
  clipPicture(play: number, position: number): Uint8Array | undefined;
  endClip(play: number, returnPosition: number): void;

  // scores.cpp
  setServer(server: Catalog["server"]): void;
  showScores(scores: ScoreEntry[], failure: string): void;
  /** `id` is 0 after a refusal. */
  finishSubmission(ticket: number, id: number, reply: string): void;
  /** Gives why it cannot, or nothing. */
  watchScore(id: number, trace: Uint8Array): string;

  // page.cpp
  finishDownload(ticket: number, bytes: Uint8Array | undefined): void;
}

/** The window calls these in the middle of a frame, so none may call back into it at once. */
export interface Page {
  embedded: boolean;
  touch: boolean;
  canGoFullScreen: boolean;
  speaker: Speaker;
  scores: Scores;

  requestFrame(): void;
  setFullScreen(on: boolean): void;
  setCursor(cursor: string): void;
  copyText(text: string): void;
  recall(name: string): string;
  remember(name: string, value: string | number): void;

  pickGame(name: string): void;
  download(hash: string, ticket: number): void;

  saveFile(name: string, bytes: Uint8Array<ArrayBuffer>): void;
  savePng(name: string, rgba: Uint8Array<ArrayBuffer>): void;
  /** Asks for each picture with `clipPicture`, and then calls `endClip`. */
  saveGif(name: string, pictures: ClipPicture[], returnPosition: number, play: number): void;

  showStatus(text: string): void;
  showAlert(text: string): void;
  /** Places in the catalog. */
  listGames(matches: Int32Array): void;
  placeFields(fields: Field[]): void;
  focusField(name: string): void;
}
