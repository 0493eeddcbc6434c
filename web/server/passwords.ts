// Hashes and checks passwords, within the limits on work and on guessing.
import type { FastifyRequest } from "fastify";
import { MAX_PASSWORD_CHARACTERS, MIN_PASSWORD_CHARACTERS } from "../site/account-api.ts";
import { findAccount, type NewPassword } from "./accounts.ts";
import { addressOf, HourlyCount, Slots } from "./guards.ts";
import type { Library } from "./library.ts";
import { Refusal } from "./refusal.ts";

/** An account whose password was right when it had this hash. */
export interface Proof {
  id: number;
  name: string;
  passwordHash: string;
}

const MIN_DIFFERENT_CHARACTERS = 5;
const OBVIOUS = /password|scandeck|qwertyuiop|azertyuiop|0?123456789|abcdefghij/g;

export class Passwords {
  private readonly hashing: Slots;
  private readonly guessesByAddress: HourlyCount;
  private readonly guessesByName: HourlyCount;

  constructor(private readonly library: Library) {
    const { limits } = library;
    this.hashing = new Slots("password checks", {
      inAll: limits["passwords-at-once"],
      each: limits["passwords-per-address"],
      owner: "address",
    });
    const things = "wrong passwords for this name";
    this.guessesByAddress = new HourlyCount(limits["guesses-per-address"], things);
    this.guessesByName = new HourlyCount(limits["guesses-per-name"], things);
  }

  /** Refuses a weak one. */
  async choose(request: FastifyRequest, name: string, password: string): Promise<NewPassword> {
    const message = weaknessOf(password, name);
    if (message) throw new Refusal(400, { error: "weak-password", message });
    const { hashers, limits } = this.library;
    const passwordHash = await this.hashing.during(addressOf(request), () =>
      hashers.leastBusy().run("hashPassword", password),
    );
    return { passwordHash, sessionSeconds: limits["session-seconds"] };
  }

  /** An unknown name is refused at once: names are public. */
  async check(request: FastifyRequest, name: string, password: string): Promise<Proof> {
    const { database, hashers } = this.library;
    const { id, passwordHash: hash } = findAccount(database, name) ?? {};
    if (id === undefined || !hash) throw wrongPassword();
    const address = addressOf(request);
    return this.hashing.during(address, async () => {
      // Counted before the answer, or guesses sent together would all pass. A new password has a
      // new count, so the recovery code also lets in an author whom a guesser has locked out.
      const counted = [
        this.guessesByAddress.add(`${hash} ${address}`),
        this.guessesByName.add(hash),
      ];
      if (!(await hashers.leastBusy().run("isPassword", { password, hash }))) throw wrongPassword();
      for (const takeBack of counted) takeBack();
      return { id, name, passwordHash: hash };
    });
  }
}

export function wrongPassword(): Refusal {
  return new Refusal(403, {
    error: "wrong-password",
    message: "the name or the password is wrong",
  });
}

function weaknessOf(password: string, name: string): string | undefined {
  const { length } = [...password];
  if (length < MIN_PASSWORD_CHARACTERS || length > MAX_PASSWORD_CHARACTERS) {
    return `a password is ${MIN_PASSWORD_CHARACTERS} to ${MAX_PASSWORD_CHARACTERS} characters`;
  }
  const rest = password.toLowerCase().replace(OBVIOUS, "").replaceAll(name, "");
  return new Set(rest).size < MIN_DIFFERENT_CHARACTERS
    ? "this password is too easy to guess; try a few unrelated words"
    : undefined;
}
