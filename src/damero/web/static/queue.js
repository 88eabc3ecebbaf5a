// The requests for the user's moves and links, sent in order. Each needs the answer to the one before.

import { OfflineError } from "./host.js";

const RETRY_MS = 1500;

export class RequestQueue {
  #waiting = [];
  #sending = Promise.resolve(true);
  #retry = null;

  /** `onError(error)` is called when a request fails. */
  constructor(onError) {
    this.onError = onError;
  }

  /** Whether the user has done something that is not yet part of the position. */
  get isBusy() {
    return this.#waiting.length > 0;
  }

  /** Add a request: `request()` asks the library, and `apply(answer)` acts on what it says. */
  add(request, apply) {
    this.#waiting.push({ request, apply });
    this.settled();
  }

  /** Resolve to true once the requests so far are answered, or to false if the server is not there. */
  settled() {
    const last = this.#waiting.at(-1);
    this.#sending = this.#sending.then(() => this.#sendUpTo(last));
    return this.#sending;
  }

  async #sendUpTo(last) {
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
        apply(answer);
      } catch (error) {
        this.onError(error);
      }
    }
    return true;
  }

  /** Keep the request for when the server is back. */
  #tryLater() {
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => this.settled(), RETRY_MS);
    return false;
  }
}
