import { signal } from "@preact/signals";
import type { GameToRun, PlayReport } from "./link.ts";

export class Player {
  readonly errors = signal<PlayReport["errors"]>([]);
  readonly loads = signal<PlayReport["loads"]>([]);
  open(_game: GameToRun, _replay: boolean): void {}
  close(): void {}
  focus(): void {}
}
