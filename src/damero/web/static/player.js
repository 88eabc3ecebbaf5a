// Replays the library's steps: play, pause, step, step back and scrub.

import { word } from "./server.js";

const $ = (id) => document.getElementById(id);

export class Player {
  constructor(onStep) {
    this.onStep = onStep;
    $("play").onclick = () => this.run(!this.timer);
    $("back").onclick = () => this.hold(this.at - 1);
    $("forward").onclick = () => this.hold(this.at + 1);
    $("scrubber").oninput = () => this.hold($("scrubber").valueAsNumber);
  }

  open(show) {
    this.show = show;
    $("scrubber").max = show.steps.length - 1;
    $("player").hidden = false;
    this.go(0);
    this.run(true);
  }

  close() {
    this.run(false);
    this.show = null;
    $("player").hidden = true;
  }

  hold(at) {
    this.run(false);
    this.go(at);
  }

  go(at) {
    const { steps, board } = this.show;
    this.at = $("scrubber").value = Math.max(0, Math.min(at, steps.length - 1));
    $("counter").value = `${this.at + 1} / ${steps.length}`;
    const contents = new Map();
    for (const step of steps.slice(0, this.at + 1)) {
      for (const { cell, value } of step.changes) {
        if (value === null) contents.delete(String(cell));
        else contents.set(String(cell), value);
      }
    }
    this.onStep(board, contents, steps[this.at]);
  }

  run(playing) {
    clearTimeout(this.timer);
    this.timer = null;
    $("play").textContent = word(playing ? "pause" : "play");
    if (!playing) return;
    const last = this.show.steps.length - 1;
    if (this.at === last) this.go(0);
    this.timer = setTimeout(() => {
      this.go(this.at + 1);
      this.run(this.at < last);
    }, 3000 / 1.6 ** $("speed").valueAsNumber);
  }
}
