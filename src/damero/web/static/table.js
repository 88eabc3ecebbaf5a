// The position on the table: which tab it is of, the moves that change it, and its showing.
// There is no other. While steps are watched, the position follows them.

import { Board } from "./board.js";
import { byId } from "./dom.js";
import { History } from "./history.js";
import { OfflineError } from "./host.js";
import { complain, say } from "./message.js";
import { Player } from "./player.js";
import { Scene } from "./scene.js";
import { ask, setup, word } from "./server.js";
import { applyWords } from "./settings.js";
import { recalled, remember, showInAddress } from "./stored.js";
import { idOf, tabWithId } from "./tabs.js";
import { Turns } from "./turns.js";

export class Table {
  turns = new Turns(complain);
  player = new Player((sentences, scene) => this.#showStep(sentences, scene));
  drawnTab; // just after a change of tab, the board of the one before is still on the screen
  #id;
  #histories = new Map();
  #board = new Board(byId("board"));
  #screen;
  #pointedOut = {};
  #watched = null; // the request for the steps that are being played
  #isFollowed = true; // whether those steps are moves, and not suppositions
  #lastTyped = null; // the cell that was last typed in, and the position that this gave
  #isFollowing = false; // whether a turn is waiting to follow its steps

  /** `onChange()` is called whenever the position is left, or is shown afresh. */
  constructor({ tabs, controls, onChange }) {
    Object.assign(this, { tabs, controls, onChange });
  }

  get tab() {
    return tabWithId(this.#id);
  }

  get past() {
    return this.#histories.get(this.#id) ?? new History(this.tab.position);
  }

  get position() {
    return this.past.position;
  }

  /** Show a tab as it first is, which takes no call to the library. */
  begin(id) {
    this.#turnTo(id);
    this.#screen = this.tab.screen;
    this.#showHeading(this.#screen);
    this.#showBoard();
  }

  /** Show the frame of the present tab in the present language. */
  showTab() {
    const { tab } = this;
    const chosen = byId("show").value;
    this.tabs.show(tab);
    this.controls.open(tab);
    byId("show").replaceChildren(...tab.shows.map(({ title, name }) => new Option(title, name, false, name === chosen)));
    byId("watching").hidden = tab.shows.length === 0;
    byId("keys").dataset.word = tab.keys_word;
    for (const id of ["check", "hint", "finish"]) byId(id).hidden = !tab.can_be_finished;
    byId(tab.can_be_finished ? "redo" : "undo").after(byId("clear")); // where the others are not, it has room
    applyWords();
  }

  #turnTo(id) {
    this.#id = id;
    this.showTab();
  }

  /** Go to a tab, with the position that it had when it was left, in this visit or in the last. */
  open(id, { isNew = true } = {}) {
    this.onChange();
    const { name } = tabWithId(id);
    const link = () => (this.#histories.has(id) ? null : recalled(`position-${id}`));
    const request = () => (link() ? ask(name, "open", { link: link() }) : null);
    this.turns.add(request, (answer) => {
      const position = answer?.position ?? tabWithId(id).position;
      if (!this.#histories.has(id)) this.#histories.set(id, new History(position));
      this.#turnTo(id);
      return this.refresh({ isNew });
    });
  }

  /** Go to the position of a link. One that holds none leaves the position as it is. */
  followLink(link) {
    const puzzle = new URLSearchParams(link.slice(1)).get("puzzle");
    const isKnown = setup.tabs.some(({ name }) => name === puzzle);
    const request = () => (isKnown ? ask(puzzle, "open", { link }) : null);
    this.turns.add(request, async (answer) => {
      if (answer?.status === "opened") {
        await this.take({ ...answer, name: puzzle }, { isNew: false });
        return;
      }
      this.open(this.#id, { isNew: false });
      if (link) this.turns.add(() => null, () => say("bad", [word("bad-link")]));
    });
  }

  /** Go on to a position that the library has given, which may be for another tab. */
  take({ position, mode, name = this.tab.name }, options = {}) {
    const id = idOf({ name, mode });
    if (!this.#histories.has(id)) this.#histories.set(id, new History(position));
    if (id !== this.#id) this.#turnTo(id);
    return this.change(position, options);
  }

  /** Change some fields. With `goesOn`, it is part of the last move. Resolves as `refresh` does. */
  change(fields, { goesOn = false, ...options } = {}) {
    const isSame = JSON.stringify({ ...this.position, ...fields }) === JSON.stringify(this.position);
    if (goesOn) this.past.amend(fields);
    else if (!isSame) this.past.add(fields);
    return this.refresh({ isNew: !goesOn, ...options });
  }

  /** Ask the library what a move does to the position, and go on to that. */
  play(move, { madeOn = this.tab, ...options } = {}) {
    this.onChange();
    this.player.pause();
    const request = () => (this.#fits(move, madeOn) ? ask(this.tab.name, "play", { ...this.position, ...move }) : null);
    this.turns.add(request, async (answer) => {
      if (answer?.status === "played" && options.isTyped) await this.#takeTyped(answer, String(move.cell));
      else if (answer?.status === "played") await this.take(answer, options);
      else if ((await this.refresh(options)) && answer) say("bad", [answer.reason.message]);
    });
  }

  /** The keys of one number are one move. */
  #takeTyped(answer, cell) {
    const before = this.position;
    const goesOn = this.#lastTyped?.cell === cell && this.#lastTyped.position === before;
    const shown = this.take(answer, { isTyped: true, goesOn });
    if (this.position !== before) this.#lastTyped = { cell, position: this.position };
    return shown;
  }

  /** The board may have changed under a finger that was on its way down. */
  #fits({ move, cell: [row, col] = [1, 1] }, madeOn) {
    return move !== null && idOf(madeOn) === this.#id && row <= this.position.rows && col <= this.position.cols;
  }

  /**
   * Show the position as it stands. Resolves to its view, or to null if it has moved on since.
   * With `isNew`, Back returns from it. With `isTyped`, the field that has the focus is left alone.
   */
  async refresh({ isNew = false, isTyped = false } = {}) {
    const { position } = this;
    this.onChange();
    this.player.close();
    const view = await this.#viewOf(position);
    if (position !== this.position || this.player.isOpen) return null;
    this.#screen = view.screen;
    this.#showHeading(view.screen);
    this.#keep(view.screen.link, isNew);
    this.#showBoard(isTyped);
    return view;
  }

  async #viewOf(position) {
    try {
      return await ask(this.tab.name, "view", position);
    } catch (error) {
      // The screen is now behind the position, and must catch up as soon as it can.
      const ping = () => ask(this.tab.name, "view", this.position);
      if (error instanceof OfflineError) this.turns.add(ping, () => this.refresh());
      throw error;
    }
  }

  #keep(link, isNew) {
    showInAddress(link, isNew);
    remember(`position-${this.#id}`, link);
    remember("tab", this.#id);
  }

  #showHeading({ goal, texts }) {
    byId("goal").textContent = goal;
    byId("undo").disabled = !this.past.canUndo;
    byId("redo").disabled = !this.past.canRedo;
    // While turns wait, a number that is being stepped is ahead of the position.
    if (!this.turns.arePending || this.player.isOpen) this.controls.show(this.position, texts);
  }

  #showBoard(isTyped = false) {
    this.pointOut({}, isTyped);
    say(this.#screen.tone, this.#screen.sentences);
  }

  /** Draw it again with the same marks, so that each field but the focused one is the position's. */
  redraw() {
    this.pointOut(this.#pointedOut, true);
  }

  /** Draw the position again, with just these cells in some layers, as in `{ faulty: cells }`. */
  pointOut(layers, isTyped = false) {
    this.#pointedOut = layers;
    const scene = Scene.of(this.#screen.board);
    for (const [name, cells] of Object.entries(layers)) scene.pointOut(name, cells);
    const focused = document.activeElement?.closest("[data-cell]")?.dataset.cell;
    // While keys wait their turn, the fields are ahead of the position.
    const isBusy = (cell) => this.turns.arePending || (isTyped && cell === focused);
    this.drawnTab = this.tab;
    this.#board.draw(this.tab, scene, { canType: true, isBusy });
  }

  /** What is being watched: the position that it started from, with its `show` and its `seed`. */
  get watched() {
    return this.player.isOpen ? this.#watched : null;
  }

  /** Play the steps that a request gave. They are one move, so Undo goes back to their start. */
  watch(request, show) {
    if (!this.player.isOpen) {
      this.past.add({});
      history.pushState(null, "", location.href);
    }
    this.#watched = request;
    this.#isFollowed = show.is_followed;
    this.player.open(show);
  }

  #showStep(sentences, scene) {
    this.#board.draw(this.tab, scene);
    say("", sentences);
    if (this.#isFollowing || !this.#isFollowed) return;
    this.#isFollowing = true;
    // Steps may come faster than answers, so each request is about the latest.
    const request = () => {
      this.#isFollowing = false;
      return ask(this.tab.name, "follow", { ...this.#watched, still: this.player.scene.still });
    };
    this.turns.add(request, ({ position, screen }) => {
      this.past.amend(position);
      this.#showHeading(screen);
      this.#keep(screen.link, false);
    });
  }
}
