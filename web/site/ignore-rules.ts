// Which of a game's paths git ignores. The rules apply outside a repository too, and need no git.
import ignore, { type Ignore } from "ignore";

/** The rules in force in one folder. A folder's path ends in a slash, or is empty for the top. */
export class IgnoreRules {
  /** `game` leads from the top of the repository to the game. The lowest in rank comes first. */
  constructor(
    private readonly game = "",
    private readonly lists: { base: string; rules: Ignore }[] = [],
  ) {}

  /** With the rules of a file that governs `base`, a path from the top of the repository. */
  with(base: string, text: string | undefined): IgnoreRules {
    if (text === undefined) return this;
    return new IgnoreRules(this.game, [...this.lists, { base, rules: ignore().add(text) }]);
  }

  /** With the .gitignore of one of the game's folders. */
  inside(folder: string, text: string | undefined): IgnoreRules {
    return this.with(this.game + folder, text);
  }

  ignores(path: string): boolean {
    for (const { base, rules } of this.lists.toReversed()) {
      const { ignored, unignored } = rules.test((this.game + path).slice(base.length));
      if (ignored || unignored) return ignored;
    }
    return false;
  }
}
