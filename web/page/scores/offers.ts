// Keeps three things in step: the Player's offers, their forms, and the browser's storage.
import type { Manifest, Submission } from "../../site/layout.ts";
import { nameOf } from "../address.ts";
import { loadPreference, savePreference } from "../browser.ts";
import { type KeptRun, KeptRuns } from "./kept-runs.ts";
import { OfferForm } from "./offer-form.ts";
import type { Offer, PlayerScores } from "./player-scores.ts";
import { submitScore } from "./requests.ts";

const NAME_PREFERENCE = "player";

export interface OffersListener {
  focusGame(): void;
  onChange(): void;
  onAccepted(game: KeptRun["game"], entry: Submission): void;
}

export class Offers {
  readonly #kept = new KeptRuns();
  readonly #forms = new Map<string, OfferForm>();

  constructor(
    private readonly player: PlayerScores,
    private readonly listener: OffersListener,
  ) {
    this.#followStorage();
    this.#kept.onChange(() => {
      this.#followStorage();
      listener.onChange();
    });
  }

  formOf(id: string): OfferForm | undefined {
    return this.#forms.get(id);
  }

  /** Stores the new offers, which are `game`'s. Returns the forms, newest first. */
  follow(offers: Offer[], game: Manifest | undefined) {
    const ids = new Set(offers.map(({ id }) => id));
    for (const [id, form] of this.#forms) {
      if (ids.has(id)) continue;
      if (form.stored) this.#kept.remove(id);
      this.#forms.delete(id);
    }
    const ofGame: OfferForm[] = [];
    const ofOthers: OfferForm[] = [];
    for (const offer of offers) {
      // The same inputs may be played again after they were accepted.
      if (offer.stage === "open" && this.formOf(offer.id)?.entry) this.#forms.delete(offer.id);
      const form = this.formOf(offer.id) ?? (game && this.#addNew(offer, game));
      if (!form) continue;
      form.show(offer, game);
      (game && nameOf(game) === nameOf(form.run.game) ? ofGame : ofOthers).unshift(form);
    }
    return { ofGame, ofOthers };
  }

  #followStorage(): void {
    const runs = this.#kept.load();
    for (const [id, form] of this.#forms) {
      if (form.stored && !form.sending && !runs.has(id)) this.player.discard(id);
    }
    for (const [id, run] of runs) {
      if (this.#forms.has(id)) this.formOf(id)?.followName(run.name);
      else if (this.player.restore(run.leaderboard, run.trace)) this.#add(id, run).stored = true;
    }
  }

  #addNew({ id, leaderboard }: Offer, game: Manifest): OfferForm {
    const { author, project, version, title, hash } = game;
    const form = this.#add(id, {
      leaderboard,
      game: { author, project, version, title, hash },
      endedMs: Date.now(),
      name: loadPreference(NAME_PREFERENCE),
      trace: this.player.trace(id),
    });
    form.stored = this.#kept.save(id, form.run);
    return form;
  }

  #add(id: string, run: KeptRun): OfferForm {
    const form: OfferForm = new OfferForm(id, run, {
      rename: () => {
        if (this.#kept.save(id, run)) form.stored = true;
      },
      submit: () => void this.#submit(form),
      focusGame: () => this.listener.focusGame(),
      discard: () => {
        this.listener.focusGame();
        this.player.discard(id);
        this.listener.onChange();
      },
    });
    this.#forms.set(id, form);
    return form;
  }

  async #submit(form: OfferForm): Promise<void> {
    const { id, run } = form;
    if (!this.player.beginSubmission(id)) return;
    savePreference(NAME_PREFERENCE, run.name);
    form.sending = new AbortController();
    this.listener.focusGame();
    this.listener.onChange();

    const { entry, reply } = await submitScore(run.game, run.name, run.trace, form.sending.signal);
    form.sending = undefined;
    form.entry = entry;
    this.player.finishSubmission(id, entry !== undefined, reply);
    if (entry) {
      this.#kept.remove(id);
      form.stored = false;
      this.listener.onAccepted(run.game, entry);
    }
    this.listener.onChange();
  }
}
