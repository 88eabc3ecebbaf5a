// The game that is being played: its name, its clock, the choice of the next, and its result.

import { setup, word } from "./api.js";
import { byId, element } from "./dom.js";
import { bestTime, isSolvedToday, keep, markSolved, offerTime, recordOf, streak } from "./records.js";

const TICK_MS = 500;
const LONGEST_TICK_MS = 5000; // a longer gap is a machine that slept

function asTime(ms) {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export class Scoreboard {
  #tab;
  #view;
  #record = null;
  #ticked = performance.now();

  constructor() {
    setInterval(() => this.#tick(), TICK_MS);
    // Another size or level takes a new puzzle, so that button calls for attention.
    byId("chooser").onchange = () => byId("puzzle").classList.add("primary");
  }

  /** The `side` and the `level` that are chosen for the next puzzle. */
  get choice() {
    return { side: byId("side").value, level: byId("level").value };
  }

  /** Name a new puzzle's record. It may have been played already, from a link. */
  begin({ task }, puzzle, level, day = null) {
    const record = { ms: 0, hints: 0, link: task, ...recordOf(task), task, level, day };
    if (day && record.isDone && !record.isAided) markSolved(day, puzzle);
    keep(record);
  }

  /** Show what goes with a view that may soon give way to another, and record nothing. */
  preview(tab, view) {
    [this.#tab, this.#view] = [tab, view];
    this.#showChoices(true);
    this.#showStatus();
  }

  /** Follow the game to a view. `how` is what led there: a "move", a "hint", the "answer", a "link", or else null. */
  show(tab, view, how = null) {
    this.#tick();
    const before = this.#view?.screen;
    const isOtherGame = view.screen.task !== before?.task;
    [this.#tab, this.#view] = [tab, view];
    this.#record = tab.can_be_finished ? this.#updated(how, isOtherGame ? null : before.link) : null;
    if (this.#isWon && !this.#record.isDone) this.#finish();
    if (this.#record) keep(this.#record);
    this.#showChoices(isOtherGame);
    this.#showStatus();
    this.#showResult();
  }

  get #level() {
    const isFirst = this.#tab.sides && this.#view.screen.task === this.#tab.view.screen.task;
    return isFirst ? setup.levels[0] : this.#record?.level;
  }

  get #kind() {
    return `${this.#tab.id} ${this.#view.position.rows} ${this.#level}`;
  }

  get #isWon() {
    const { link, is_solved: isSolved } = this.#view.screen;
    return isSolved && this.#record?.link === link;
  }

  /** The game's record, after a step from the position of the link `from`. */
  #updated(how, from) {
    const { task, link, is_solved: isSolved } = this.#view.screen;
    const isPlayed = ["move", "hint", "answer"].includes(how);
    let record = recordOf(task);
    // A free board is no game until it is played, and nor is a square that arrives whole.
    if (!record && !isPlayed && (isSolved || !this.#tab.sides)) return null;
    record ??= { task, link: task, ms: 0, hints: 0 };
    // Someone's link can be looked at, and changes the game only if it is played on.
    if (how === "link" || (!isPlayed && link === record.sent)) return { ...record, sent: link };
    if (isPlayed && from === task && !this.#tab.sides) record = { task, ms: 0, hints: 0 };
    // To play a puzzle again is to have seen its answer.
    if (isPlayed && from === task && record.isDone) record = { ...record, ms: 0, hints: 0, isDone: false, isAided: true };
    if (how === "answer" || (isPlayed && from === record.sent && from !== task)) record.isAided = true;
    if (how === "hint") record.hints += 1;
    return { ...record, link, sent: isPlayed ? undefined : record.sent };
  }

  #finish() {
    const record = this.#record;
    record.isDone = true;
    record.isBest = false;
    if (record.isAided || !this.#level) return;
    if (record.day) markSolved(record.day, this.#tab.name);
    if (record.hints === 0) record.isBest = offerTime(this.#kind, record.ms);
  }

  #tick() {
    const passed = performance.now() - this.#ticked;
    this.#ticked += passed;
    if (!this.#record || this.#record.isDone || document.hidden || passed > LONGEST_TICK_MS) return;
    const { task, link, is_solved: isSolved } = this.#view.screen;
    if (isSolved || (link === task && !this.#tab.sides)) return;
    this.#record = recordOf(task) ?? this.#record;
    this.#record.ms += Math.round(passed);
    keep(this.#record);
    byId("clock").textContent = asTime(this.#record.ms);
  }

  /** Offer the sizes of this puzzle. A game that has just come sets the choice to its own. */
  #showChoices(isOtherGame) {
    const { name, sides } = this.#tab;
    const game = setup.tabs.find((tab) => tab.name === name && tab.sides);
    const rows = (sides ? this.#view : game?.view)?.position.rows;
    const { side, level } = isOtherGame ? { side: String(rows), level: this.#level ?? this.choice.level } : this.choice;
    const options = (values, text, chosen) => values.map((one) => new Option(text(one), one, false, `${one}` === chosen));
    byId("side").replaceChildren(...options(game?.sides ?? [], (one) => `${one}×${one}`, side));
    byId("level").replaceChildren(...options(setup.levels, (one) => word(`choice-${one}`), level));
    for (const id of ["status", "chooser", "puzzle", "daily"]) byId(id).hidden = !sides;
    if (isOtherGame) byId("puzzle").classList.remove("primary");
    byId("next-puzzle").hidden = !game;
    byId("daily").classList.toggle("done", isSolvedToday(name));
    const count = streak();
    Object.assign(byId("streak"), { textContent: count, hidden: count === 0, title: word("streak-of", { count }) });
  }

  #showStatus() {
    const { rows, cols } = this.#view.position;
    const day = this.#record?.day;
    const date = day && new Date(`${day}T12:00`).toLocaleDateString(setup.lang, { day: "numeric", month: "long" });
    const parts = [date && word("daily-of", { date }), this.#level && word(`choice-${this.#level}`), `${rows}×${cols}`];
    byId("title").textContent = parts.filter(Boolean).join(" · ");
    byId("clock").textContent = asTime(this.#record?.ms ?? 0);
  }

  #showResult() {
    const record = this.#record;
    const isWon = this.#isWon;
    const isNews = isWon && byId("result").hidden;
    document.body.classList.toggle("won", isWon);
    byId("result").hidden = !isWon;
    if (isNews && this.#view.screen.working.length === 0) requestAnimationFrame(() => byId("result").scrollIntoView({ block: "nearest" }));
    if (!isWon) return;
    const best = this.#level && bestTime(this.#kind);
    const figures = [
      ["clock", asTime(record.ms), "timed"],
      ["hints-used", record.hints],
      ...(best ? [["best", asTime(best), "timed"]] : []),
      ...(record.day && !record.isAided ? [["streak", streak()]] : []),
    ];
    const figure = ([name, value, className = ""]) =>
      element("div", { className }, element("dt", {}, word(name)), element("dd", {}, String(value)));
    byId("figures").replaceChildren(...figures.map(figure));
    const remark = record.isBest ? "new-best" : record.isAided && this.#level ? "was-aided" : null;
    byId("remark").textContent = remark ? word(remark) : "";
  }
}
