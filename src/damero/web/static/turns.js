// The user's moves and links, in the order made. Each needs the library's answer to the one before.

import { OfflineError } from "./host.js";

const RETRY_MS = 1500;

export class Turns {
  #waiting = [];
  #taking = Promise.resolve(true);
  #retry = null;

  /** `onError(error)` is called when a turn fails. */
  constructor(onError) {
    this.onError = onError;
  }

  /** Whether the user has done something that is not yet part of the position. */
  get arePending() {
    return this.#waiting.length > 0;
  }

  /** Add a turn: `request()` asks the library, and `apply(answer)` acts on what it says. */
  add(request, apply) {
    this.#waiting.push({ request, apply });
    this.settled();
  }

  /** Resolves to true once the turns so far are taken, or to false if the server is not there. */
  settled() {
    const last = this.#waiting.at(-1);
    this.#taking = this.#taking.then(() => this.#takeUpTo(last));
    return this.#taking;
  }

  async #takeUpTo(last) {
    while (this.#waiting.includes(last)) {
      const { request, apply } = this.#waiting[0];
      let answer;
      try {
        answer = await request();
      } catch (error) {
        this.onError(error);
        if (error instanceof OfflineError) return this.#tryLater();
        this.#waiting.shift();
        continue;
      }
      this.#waiting.shift();
      try {
        await apply(answer);
      } catch (error) {
        this.onError(error);
      }
    }
    return true;
  }

  /** The turn is kept for when the server is back. */
  #tryLater() {
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => this.settled(), RETRY_MS);
    return false;
  }
}
