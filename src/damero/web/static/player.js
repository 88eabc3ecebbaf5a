// Replays the library's steps: play, pause, step, step back and scrub.

import { byId } from "./dom.js";
import { word } from "./server.js";

const SLOWEST_STEP_MS = 3000;
const SPEED_FACTOR = 1.6; // for each notch of the slider

export class Player {
  #show = null;
  #at = 0;
  #timer = null;

  /** `onStep(step, scene)` is called with each step that is reached, and the board after it. */
  constructor(onStep) {
    this.onStep = onStep;
    byId("play").onclick = () => (this.#timer === null ? this.#play() : this.#pause());
    byId("back").onclick = () => this.#holdAt(this.#at - 1);
    byId("forward").onclick = () => this.#holdAt(this.#at + 1);
    byId("scrubber").oninput = () => this.#holdAt(byId("scrubber").valueAsNumber);
  }

  get isOpen() {
    return this.#show !== null;
  }

  get #last() {
    return this.#show.steps.length - 1;
  }

  /** `show` is the answer to the action `steps`. */
  open(show) {
    this.#show = show;
    byId("scrubber").max = this.#last;
    byId("player").hidden = false;
    this.#goTo(0);
    this.#play();
  }

  close() {
    this.#pause();
    this.#show = null;
    byId("player").hidden = true;
  }

  #holdAt(at) {
    this.#pause();
    this.#goTo(at);
  }

  #goTo(at) {
    const { steps } = this.#show;
    this.#at = Math.max(0, Math.min(at, this.#last));
    byId("scrubber").value = this.#at;
    byId("counter").value = `${this.#at + 1} / ${steps.length}`;
    this.onStep(steps[this.#at], this.#scene());
  }

  #scene() {
    const { board, steps, lines } = this.#show;
    const contents = new Map();
    const line = [];
    for (let index = 0; index <= this.#at; index += 1) {
      for (const change of steps[index].changes) {
        if (change.value === null) contents.delete(String(change.cell));
        else contents.set(String(change.cell), change);
      }
      line.length = lines[index].keep;
      line.push(...lines[index].add);
    }
    return { ...board, contents: [...contents.values()], line, marked: steps[this.#at].marks };
  }

  #pause() {
    clearTimeout(this.#timer);
    this.#timer = null;
    byId("play").textContent = word("play");
  }

  #play() {
    clearTimeout(this.#timer);
    byId("play").textContent = word("pause");
    if (this.#at === this.#last) this.#goTo(0);
    const delay = SLOWEST_STEP_MS / SPEED_FACTOR ** byId("speed").valueAsNumber;
    this.#timer = setTimeout(() => {
      this.#goTo(this.#at + 1);
      if (this.#at < this.#last) this.#play();
      else this.#pause();
    }, delay);
  }
}
