// The player replays the library's steps: play, pause, step, step back and scrub.

import { word } from "./api.js";
import { byId } from "./dom.js";
import { Scene } from "./scene.js";

// At the usual speed, a step stays for as long as its sentence takes to read.
const GLANCE_MS = 800;
const MS_A_LETTER = 45;
const SPEEDS = { slow: 0.6, usual: 1, fast: 4 };
const MINUTE_MS = 55_000; // with some to spare
const LONG_SHOW_MS = 600_000; // one that would take longer starts at the speed that takes a minute
const FRAME_MS = 50; // steps that come faster are taken several at a time

const readingTime = (step) => GLANCE_MS + MS_A_LETTER * step.message.length;

export class Player {
  #show = null;
  #scene = null;
  #at = -1;
  #timer = null;
  #isSpeedChosen = false;

  /** `onStep(sentences, scene)` is called with each step that is reached, and the board after it. */
  constructor(onStep) {
    this.onStep = onStep;
    byId("play").onclick = () => (this.isPlaying ? this.pause() : this.#playOn());
    byId("back").onclick = () => this.#holdAt(this.#at - 1);
    byId("forward").onclick = () => this.#holdAt(this.#at + 1);
    byId("scrubber").oninput = () => this.#holdAt(byId("scrubber").valueAsNumber);
    byId("speed").onchange = () => {
      this.#isSpeedChosen = true;
      if (this.isPlaying) this.#wait();
    };
  }

  get isOpen() {
    return this.#show !== null;
  }

  get isPlaying() {
    return this.#timer !== null;
  }

  get scene() {
    return this.#scene;
  }

  get #last() {
    return this.#show.steps.length - 1;
  }

  /** Start to play a `show`, which is the answer to the action `steps`. */
  open(show) {
    const isLong = show.steps.reduce((total, step) => total + readingTime(step), 0) > LONG_SHOW_MS;
    if (!this.#isSpeedChosen) byId("speed").value = isLong ? "minute" : "usual";
    this.#load(show, 0);
    this.#wait();
  }

  /** Go on from the same step, with the same show in other words. */
  reword(show) {
    const wasPlaying = this.isPlaying;
    this.#load(show, this.#at);
    if (wasPlaying) this.#wait();
  }

  close() {
    this.pause();
    this.#show = null;
    byId("player").hidden = true;
  }

  pause() {
    clearTimeout(this.#timer);
    this.#timer = null;
    byId("play").textContent = word("play");
  }

  #load(show, at) {
    this.pause();
    this.#show = show;
    this.#at = Infinity;
    byId("scrubber").max = this.#last;
    byId("player").hidden = false;
    this.#goTo(at);
  }

  #holdAt(at) {
    this.pause();
    this.#goTo(at);
  }

  #goTo(wanted) {
    const { steps, frames, ending, has_counters: hasCounters } = this.#show;
    const at = Math.max(0, Math.min(wanted, this.#last));
    if (at < this.#at) [this.#scene, this.#at] = [new Scene(), -1];
    while (this.#at < at) {
      this.#at += 1;
      this.#scene.apply(frames[this.#at]);
    }
    byId("scrubber").value = at;
    byId("counter").value = `${at + 1} / ${steps.length}`;
    // The counters come first, since a small screen has room for only the first facts.
    const { facts } = steps[at];
    const notes = [steps[at], ...(hasCounters ? facts.slice(-1) : []), ...facts, ...(at === this.#last ? ending : [])];
    this.onStep([...new Set(notes.map((note) => note.message))], this.#scene);
  }

  #playOn() {
    if (this.#at === this.#last) this.#goTo(0);
    this.#wait();
  }

  /** Take the next step when this one, which came at the time `since`, has been read. */
  #wait(since = performance.now()) {
    this.pause();
    if (this.#at === this.#last) return;
    byId("play").textContent = word("pause");
    const { steps } = this.#show;
    const reading = readingTime(steps[this.#at]);
    const speed = SPEEDS[byId("speed").value];
    const delay = speed ? reading / speed : Math.min(reading, MINUTE_MS / steps.length);
    const next = () => {
      // Only the speed that has a minute to keep leaves steps out.
      const due = speed ? 1 : Math.max(1, Math.floor((performance.now() - since) / delay));
      this.#goTo(this.#at + due);
      this.#wait(speed ? performance.now() : since + due * delay);
    };
    this.#timer = setTimeout(next, Math.max(FRAME_MS, since + delay - performance.now()));
  }
}
