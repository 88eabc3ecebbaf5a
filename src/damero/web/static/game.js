// The position of each tab, the moves that change it, and its view on the screen.
// A view is the library's answer about a position, and holds that position. Each move gets the next.

import { ask, setup, tabWithId, word } from "./api.js";
import { Board } from "./board.js";
import { byId, complain, say } from "./dom.js";
import { Player } from "./player.js";
import { RequestQueue } from "./queue.js";
import { Scene } from "./scene.js";
import { applyWords, recalled, remember, showInAddress } from "./settings.js";

/** One tab's positions so far, for undo and redo. */
class History {
  #positions;
  #at = 0;

  constructor(first) {
    this.#positions = [first];
  }

  /** The present position, or the one so many moves from it, if there is one. */
  position(offset = 0) {
    return this.#positions[this.#at + offset];
  }

  /** Make that position the present one. */
  move(offset) {
    this.#at += offset;
  }

  /** Go on to a position, as a new move or as part of the last. What was undone is forgotten. */
  put(position, { isNewMove }) {
    if (isNewMove) this.#at += 1;
    this.#positions = [...this.#positions.slice(0, this.#at), position];
  }
}

export class Game {
  queue = new RequestQueue(complain);
  player = new Player((sentences, scene) => this.#showStep(sentences, scene));
  view; // the view of the present position
  #histories = new Map(); // by the id of each tab that has been opened
  #board = new Board(byId("board"));
  #pointedOut = {};
  #watched = null; // the request for the steps that are being played
  #isFollowed = true; // whether those steps are moves, and not suppositions
  #isFollowing = false; // whether a request to follow them is waiting
  #lastTyped = null; // the cell that was last typed in, and the position that this gave

  /** `onChange()` is called whenever the position is left, or is shown afresh. */
  constructor({ tabs, controls, onChange }) {
    Object.assign(this, { tabs, controls, onChange });
  }

  get tab() {
    return tabWithId(this.view.screen.tab);
  }

  get position() {
    return this.view.position;
  }

  get #history() {
    return this.#histories.get(this.tab.id) ?? new History(this.position);
  }

  /** Show a tab as it first is, which takes no request. */
  begin(tab) {
    this.view = tab.view;
    this.#showTab();
    this.#showHeading();
    this.#showBoard();
  }

  /** Go to a tab, with the position that it had when it was left, in this visit or in the last. */
  open(id, { isNew = true } = {}) {
    this.onChange();
    const request = async () => {
      const { name, view } = tabWithId(id);
      const position = this.#histories.get(id)?.position();
      const link = position ? null : recalled(`position-${id}`);
      if (!link) return ask(name, "view", position ?? view.position);
      return (await ask(name, "open", { link })).view ?? view;
    };
    this.queue.add(request, (view) => this.go(view, { isNew }));
  }

  /** Go to the position of a link. One that holds none leaves the position as it is. */
  followLink(link) {
    const puzzle = new URLSearchParams(link.slice(1)).get("puzzle");
    const isKnown = setup.tabs.some(({ name }) => name === puzzle);
    const request = () => (isKnown ? ask(puzzle, "open", { link }) : null);
    this.queue.add(request, (answer) => {
      if (answer?.view) {
        this.go(answer.view, { isNew: false });
        return;
      }
      this.open(this.tab.id, { isNew: false });
      if (link) this.queue.add(() => null, () => say("bad", [word("bad-link")]));
    });
  }

  /** Make a move, and go on to the position that the library gives for it. */
  play(move, options = {}) {
    const madeOn = this.tab;
    this.onChange();
    this.player.pause();
    const request = () => (this.#fits(move, madeOn) ? ask(this.tab.name, "play", { ...this.position, ...move }) : null);
    this.queue.add(request, (answer) => {
      if (!answer?.view) {
        this.show(options);
        if (answer) say("bad", [answer.reason.message]);
      } else if (options.isTyped) {
        this.#goTyped(answer.view, String(move.cell));
      } else {
        this.go(answer.view, options);
      }
    });
  }

  /** Whether a move is for this board, which may have changed under a finger on its way down. */
  #fits({ move, cell: [row, col] = [1, 1] }, madeOn) {
    return move !== null && madeOn.id === this.tab.id && row <= this.position.rows && col <= this.position.cols;
  }

  /** Go on to the position after a key. All the keys of one number are one move. */
  #goTyped(view, cell) {
    const before = this.#history.position();
    this.go(view, { isTyped: true, goesOn: this.#lastTyped?.cell === cell && this.#lastTyped.position === before });
    const position = this.#history.position();
    if (position !== before) this.#lastTyped = { cell, position };
  }

  /** Undo a move with an `offset` of -1, or redo one with 1. */
  moveInHistory(offset) {
    this.onChange();
    this.player.pause();
    const request = () => {
      const position = this.#history.position(offset);
      return position ? ask(this.tab.name, "view", position) : null;
    };
    this.queue.add(request, (view) => {
      if (view) this.#history.move(offset);
      this.go(view ?? this.view, { isNew: false });
    });
  }

  /** Go on to a view's position, which may be for another tab. With `goesOn`, it is part of the last move. */
  go(view, { goesOn = false, ...options } = {}) {
    const isOtherTab = view.screen.tab !== this.tab.id;
    this.view = view;
    this.#histories.set(this.tab.id, this.#history);
    const isSame = JSON.stringify(view.position) === JSON.stringify(this.#history.position());
    if (goesOn || !isSame) this.#history.put(view.position, { isNewMove: !goesOn });
    if (isOtherTab) this.#showTab();
    this.show({ isNew: !goesOn, ...options });
  }

  /**
   * Show the position as it stands, in place of any steps, marks or message.
   * With `isNew`, Back returns from it. With `isTyped`, the field that has the focus is left alone.
   */
  show({ isNew = false, isTyped = false } = {}) {
    this.onChange();
    this.player.close();
    this.#showHeading();
    this.#store(isNew);
    this.#showBoard(isTyped);
  }

  /** Show the same thing in the language that is now spoken. A replay goes on. */
  async reword() {
    const { tab, watched } = this;
    this.#showTab();
    this.queue.add(
      () => ask(this.tab.name, "view", this.position),
      (view) => {
        this.view = view;
        if (this.player.isOpen) this.#showHeading();
        else this.show();
      },
    );
    if (!watched) return;
    const show = await ask(tab.name, "steps", watched);
    if (watched === this.watched) this.player.reword(show);
  }

  #store(isNew) {
    const { tab, link } = this.view.screen;
    showInAddress(link, isNew);
    remember(`position-${tab}`, link);
    remember("tab", tab);
  }

  /** Show the tab's controls and words. */
  #showTab() {
    const { tab } = this;
    const chosen = byId("show").value;
    this.tabs.show(tab);
    this.controls.open(tab);
    byId("show").replaceChildren(...tab.shows.map(({ title, name }) => new Option(title, name, false, name === chosen)));
    byId("watching").hidden = tab.shows.length === 0;
    byId("keys").dataset.word = tab.keys_word;
    for (const id of ["check", "hint", "finish"]) byId(id).hidden = !tab.can_be_finished;
    byId(tab.can_be_finished ? "redo" : "undo").after(byId("clear")); // Clear takes the hidden buttons' room
    applyWords();
  }

  #showHeading() {
    const { goal, texts } = this.view.screen;
    byId("goal").textContent = goal;
    byId("undo").disabled = !this.#history.position(-1);
    byId("redo").disabled = !this.#history.position(1);
    // While requests wait, a number that is being stepped is ahead of the position.
    if (!this.queue.isBusy || this.player.isOpen) this.controls.show(this.position, texts);
  }

  #showBoard(isTyped = false) {
    this.pointOut({}, isTyped);
    say(this.view.screen.tone, this.view.screen.sentences);
  }

  /** Draw the board again with the same marks, so that each field but the focused one is the position's. */
  redraw() {
    this.pointOut(this.#pointedOut, true);
  }

  /** Draw the board again, with just these cells in some layers, as in `{ faulty: cells }`. */
  pointOut(layers, isTyped = false) {
    this.#pointedOut = layers;
    const scene = Scene.of(this.view.screen.board);
    for (const [name, cells] of Object.entries(layers)) scene.pointOut(name, cells);
    const focused = document.activeElement?.closest("[data-cell]")?.dataset.cell;
    // While keys wait in the queue, the fields are ahead of the position.
    const isBusy = (cell) => this.queue.isBusy || (isTyped && cell === focused);
    this.#board.draw(this.tab, scene, { canType: true, isBusy });
  }

  /** What is being watched: the position that it started from, with its `show` and its `seed`. */
  get watched() {
    return this.player.isOpen ? this.#watched : null;
  }

  /** Play the steps that a request gave. They are one move, so Undo goes back to their start. */
  watch(request, show) {
    if (!this.player.isOpen) {
      this.#history.put(this.position, { isNewMove: true });
      history.pushState(null, "", location.href);
    }
    this.#watched = request;
    this.#isFollowed = show.is_followed;
    this.player.open(show);
  }

  /** Draw a step, and make its board the position. */
  #showStep(sentences, scene) {
    this.#board.draw(this.tab, scene);
    say("", sentences);
    if (this.#isFollowing || !this.#isFollowed) return;
    this.#isFollowing = true;
    // Steps may come faster than answers, so each request is about the latest.
    const request = () => {
      this.#isFollowing = false;
      return this.watched && ask(this.tab.name, "follow", { ...this.watched, frame: this.player.scene.frame });
    };
    this.queue.add(request, (answer) => {
      if (!answer) return;
      this.view = answer.view;
      this.#history.put(this.position, { isNewMove: false });
      this.#showHeading();
      this.#store(false);
    });
  }
}
