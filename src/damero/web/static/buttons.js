// What the buttons ask of the library about the present position. Any of these requests may be slow.

import { ask, call, word } from "./api.js";
import { byId, complain, say } from "./dom.js";
import { asPng, pixelsOf, save } from "./pictures.js";
import { dayOf, recordOf } from "./records.js";
import { region } from "./settings.js";
import { keepSheet, preview } from "./sheets.js";

export const NOTICE_AFTER_MS = 200;
const CHECK_SECONDS = 5;
const SEEDS = 1e9;

const newSeed = () => Math.floor(Math.random() * SEEDS);
const messages = (notes) => notes.map((note) => note.message);

export class Buttons {
  #search = null; // the controller of the latest slow request

  constructor(game, controls) {
    Object.assign(this, { game, controls });
  }

  abort() {
    this.#search?.abort();
  }

  /** Do something once the moves before it are made. No later move waits for it. */
  async afterMoves(action) {
    try {
      if (await this.game.queue.settled()) await action();
    } catch (error) {
      complain(error);
    }
  }

  /** Send a request that the user can cancel, and that any move cancels too. */
  async #askSlowly(action, more = {}) {
    const { tab, position, queue, player } = this.game;
    this.abort();
    const search = new AbortController();
    this.#search = search;
    if (queue.isBusy && !player.isOpen) search.abort(); // it would be about a position that has been left
    const cancel = () => {
      search.abort();
      say("", [word("cancelled")]);
    };
    const notice = setTimeout(() => say("", [word("searching")], { cancel }), NOTICE_AFTER_MS);
    try {
      return await ask(tab.name, action, { ...position, ...more }, search.signal);
    } finally {
      clearTimeout(notice);
      if (this.#search === search) byId("cancel").hidden = true;
    }
  }

  /** Turn green only if the position is solved or can still be finished. A `pasted` answer must be solved. */
  async check(pasted) {
    this.game.show();
    const answer = await this.#askSlowly("finish", { timeout: CHECK_SECONDS });
    const { tone, sentences } = this.game.view.screen;
    const [faults, more] = [messages(pasted?.faults ?? []), messages(pasted?.notes ?? [])];
    if (answer.status === "impossible") this.#sayImpossible(answer, faults, more);
    else if (faults.length > 0) say("bad", [...faults, ...(tone === "bad" ? sentences : []), ...more]);
    else if (answer.status === "found") say(pasted ? "" : "good", [word("so-far"), ...sentences, ...more]);
    else if (answer.status === "unknown" && tone !== "bad") say("", [word("so-far-undecided"), ...sentences, ...more]);
    else say(tone, [...sentences, ...more]);
  }

  /** Resolve to the library's answer if it has found a solution. Otherwise say why not, and resolve to null. */
  async #solve() {
    this.game.show();
    const answer = await this.#askSlowly("finish");
    if (answer.status === "found") return answer;
    if (answer.back) this.game.show({ how: "hint" }); // to be told of a mistake is help too
    if (answer.status === "impossible") this.#sayImpossible(answer);
    else if (answer.status === "unknown") say("", [word("unknown"), answer.reason.message]);
    else this.game.show();
    return null;
  }

  /** Give the reason, the cells that are to blame, and what to take back. */
  #sayImpossible({ reason, why = [], back, doubt, steps = [] }, faults = [], more = []) {
    const { view } = this.game;
    const hasFaults = view.status === "invalid";
    const blamed = [reason, ...why].findLast((note) => note.cells)?.cells ?? [];
    // A mark that is wrong by itself takes all the blame, though others may clash with it.
    if (back?.is_alone) this.game.pointOut({ faulty: back.note.cells });
    else if (!hasFaults) this.game.pointOut({ faulty: [...blamed, ...(back?.note.cells ?? [])] });
    const causes = hasFaults ? view.screen.sentences : back?.is_alone ? [] : messages(doubt ? [reason] : [reason, ...why]);
    const isBare = view.screen.link === view.screen.task;
    const verdict = [word(isBare ? "no-solution" : "impossible"), ...messages([back?.note, doubt].filter(Boolean))].join(" ");
    say("bad", [...faults, verdict, ...causes, ...more], {
      "take-back": back && (() => this.afterMoves(() => this.game.go(back.view, { how: "move" }))),
      why: steps.length > 0 && (() => this.afterMoves(() => this.watch("why"))),
    });
  }

  async finish() {
    const answer = await this.#solve();
    if (!answer) return;
    this.game.go(answer.solution_view, { how: "answer" });
    const { tone, sentences } = answer.solution_view.screen;
    say(tone, [...sentences, ...messages(answer.notes)]);
  }

  async hint() {
    const answer = await this.#solve();
    if (!answer) return;
    const { hint, reasons, cause, step_view: view } = answer;
    this.game.go(view, { how: "hint" });
    if (!view.screen.is_solved) this.game.pointOut({ marked: hint.cells, shaded: cause });
    say("good", [...(view.screen.is_solved ? view.screen.sentences : []), ...messages([hint, ...reasons])]);
  }

  /** Resolve to the answer to a request for something new. If there is none, say why, and resolve to null. */
  async #fetchNew(action, more) {
    if (this.game.player.isOpen) this.game.show();
    const answer = await this.#askSlowly(action, { region: region(), ...more });
    if (answer.status === "found") return answer;
    say(answer.status === "unknown" ? "" : "bad", [answer.reason.message]);
    return null;
  }

  async newPuzzle() {
    const answer = await this.#fetchNew("puzzle", this.game.scoreboard.choice);
    if (!answer) return;
    this.game.scoreboard.begin(answer.view.screen, this.game.tab.name, answer.level);
    this.game.go(answer.view);
  }

  /** Go to the puzzle of the day, as far as it has been played. */
  async dailyPuzzle() {
    const day = dayOf();
    const answer = await this.#fetchNew("daily", { day });
    if (!answer) return;
    this.game.scoreboard.begin(answer.view.screen, this.game.tab.name, answer.level, day);
    this.game.followLink(recordOf(answer.view.screen.task).link, { isNew: true });
  }

  /** Press one of the tab's own buttons, and go on from what it gives. */
  async press(action, more = {}) {
    const answer = await this.#fetchNew(action, { ...this.controls.entriesFor(action), ...more });
    if (!answer) return null;
    if (answer.pages) {
      this.game.show();
      preview(answer);
    } else {
      this.game.go(answer.view, { how: answer.is_answer ? "answer" : null });
      if (answer.is_answer) await this.check(answer);
      else if (answer.notes.length > 0) say("", messages(answer.notes));
    }
    return answer;
  }

  /** Make a new sheet; or with the request for an `earlier` one, make that again. */
  async makeSheet(action, earlier = null) {
    const request = earlier ?? { ...this.controls.entriesFor(action), seed: newSeed() };
    const { name } = this.game.tab;
    if ((await this.press(action, request)) && !earlier) keepSheet(name, request);
    this.controls.listSheets();
  }

  async readPicture(action, file) {
    await this.press(action, await pixelsOf(file));
  }

  /** Start a show. One that is chosen in the middle of another starts from where that did. */
  async watch(show) {
    const request = { ...(this.game.watched ?? this.game.position), show, seed: newSeed() };
    const answer = await this.#askSlowly("steps", request);
    if (answer.steps.length > 0) {
      this.game.watch(request, answer);
    } else {
      this.game.show();
      say("", [word("nothing-to-watch"), ...messages(answer.ending)]);
    }
  }

  async download(format) {
    const { tab, position } = this.game;
    const response = await call(tab.name, "download", { ...position, format: format === "png" ? "svg" : format });
    const blob = format === "png" ? await asPng(await response.text()) : await response.blob();
    save(blob, `damero-${tab.name}.${format}`);
  }
}
