import type { Manifest, Submission } from "../../site/layout.ts";
import { nameOf } from "../address.ts";
import { copyText } from "../browser.ts";
import { button, element, scoreText, setChildren, setText } from "./elements.ts";
import type { KeptRun } from "./kept-runs.ts";
import { entryCells } from "./leaderboard.ts";
import { nameField } from "./name-field.ts";
import type { Offer } from "./player-scores.ts";
import { replayLink } from "./requests.ts";

export interface OfferActions {
  rename(): void;
  submit(): void;
  discard(): void;
  focusGame(): void;
}

/** One run's offer: its name field, then its submission, then its row in the table. */
export class OfferForm {
  readonly element = element("div", { className: "scores-offer", role: "group" });
  /** Whether the run is in the browser's storage. */
  stored = false;
  sending: AbortController | undefined;
  entry: Submission | undefined;

  readonly #title = element("p", { className: "scores-title", ariaLive: "polite" });
  readonly #detail = element("p", { className: "scores-detail", ariaLive: "polite" });
  readonly #controls = element("div", { className: "scores-controls" });
  readonly #entryRow = element("div", { className: "scores-entry" });
  readonly #name: HTMLInputElement;
  readonly #controlsByStage: Record<Offer["stage"], Element[]>;

  constructor(
    readonly id: string,
    readonly run: KeptRun,
    actions: OfferActions,
  ) {
    const rename = () => {
      run.name = this.#name.value;
      actions.rename();
    };
    const submit = () => {
      rename(); // an Android keyboard is still composing its last word
      if (run.name.trim()) actions.submit();
      else this.focusName();
    };
    this.#name = nameField({ onChange: rename, onEnter: submit, onLeave: actions.focusGame });
    this.#name.value = run.name;
    const submitButton = button("Submit", submit);
    submitButton.className = "scores-primary";
    const copyButton = button("Copy link", () => {
      if (this.entry) copyText(replayLink(run.game, this.entry));
      copyButton.textContent = "Copied";
    });
    const cancelButton = button("Cancel", () => this.sending?.abort());
    const discardButton = button("Discard", actions.discard);
    // These take each other's place, and the second half of a double click is not meant for them.
    for (const each of [cancelButton, discardButton, submitButton]) ignoreSecondClick(each);
    this.#controlsByStage = {
      open: [this.#name, submitButton, discardButton],
      sending: [cancelButton],
      accepted: [this.#entryRow, copyButton],
    };
    this.element.append(this.#title, this.#detail, this.#controls);
  }

  get takesName(): boolean {
    const inFront = document.querySelector("dialog[open]") ?? document.body;
    return inFront.contains(this.#name) && this.#name.getClientRects().length > 0;
  }

  get hasFocus(): boolean {
    return this.#name === document.activeElement;
  }

  /** What is typed next replaces the name, or follows `typed`. */
  focusName(typed = ""): void {
    this.#name.focus();
    this.#name.select();
    if (typed) this.#name.setRangeText(typed, 0, this.#name.value.length, "end");
  }

  /** As another tab has it. */
  followName(name: string): void {
    if (name !== this.run.name && !this.sending) this.run.name = this.#name.value = name;
  }

  show({ stage, score, reply }: Offer, openGame: Manifest | undefined): void {
    const titles = {
      open: `Submit your score of ${scoreText(score)}?`,
      sending: `The server is replaying your ${scoreText(score)}…`,
      accepted: reply,
    };
    const warning = reply || (this.stored ? "" : "This browser cannot keep it once you leave.");
    const warns = stage === "open" && warning !== "";
    this.element.dataset.stage = stage;
    this.element.ariaLabel = `Score of ${scoreText(score)}`;
    setText(this.#title, titles[stage]);
    setText(this.#detail, warns ? warning : this.#describeRun(stage, openGame));
    this.#detail.classList.toggle("scores-warning", warns);
    if (this.entry) this.#entryRow.replaceChildren(...entryCells(this.entry));
    setChildren(this.#controls, this.#controlsByStage[stage]);
  }

  #describeRun(stage: Offer["stage"], openGame: Manifest | undefined): string {
    const { game, endedMs } = this.run;
    const parts = [];
    if (!openGame || nameOf(openGame) !== nameOf(game)) parts.push(game.title);
    else if (openGame.hash !== game.hash) parts.push(`Version ${game.version}`);
    if (stage === "open") {
      const ended = new Date(endedMs);
      const today = ended.toDateString() === new Date().toDateString();
      const time = ended.toLocaleString(
        [],
        today ? { timeStyle: "short" } : { dateStyle: "medium" },
      );
      parts.push(time, "Kept until you send or discard it");
    }
    return parts.join(" · ");
  }
}

function ignoreSecondClick(target: HTMLButtonElement): void {
  const { onclick } = target;
  target.onclick = (event) => {
    if (event.detail < 2) onclick?.call(target, event);
  };
}
