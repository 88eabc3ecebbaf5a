// The position of each tab, the moves that change it, and its view on the screen.
// A view is the library's answer about a position, and holds that position. Each move gets the next.

import { ask, setup, tabWithId, word } from "./api.js";
import { Board } from "./board.js";
import { byId, complain, element, say, unbroken } from "./dom.js";
import { History } from "./history.js";
import { Player } from "./player.js";
import { RequestQueue } from "./queue.js";
import { Scene } from "./scene.js";
import { applyWords } from "./settings.js";
import { recalled, remember, showInAddress, StoredList } from "./storage.js";

/** The links to a tab's games that someone else's link has taken the place of. */
const earlierGames = (id) => new StoredList(`earlier-${id}`, 20);

export class Game {
  queue = new RequestQueue(complain);
  player = new Player((sentences, scene) => this.#showStep(sentences, scene));
  view; // the view of the present position
  #histories = new Map(); // by the id of each tab that has been opened
  #board = new Board(byId("board"));
  #pointedOut = {};
  #watched = null; // the request for the steps that are being played
  #watching = null; // the gesture of those steps; or null if they are suppositions, and no moves
  #isFollowing = false; // whether a request to follow them is waiting

  /** `onChange()` is called whenever the position is left, or is shown afresh. */
  constructor({ tabs, controls, scoreboard, onChange }) {
    Object.assign(this, { tabs, controls, scoreboard, onChange });
  }

  get tab() {
    return tabWithId(this.view.screen.tab);
  }

  get position() {
    return this.view.position;
  }

  get #history() {
    return this.#histories.get(this.tab.id) ?? new History(this.position, this.tab.cursor);
  }

  /** Show a tab as it first is, which takes no request. */
  begin(tab) {
    this.view = tab.view;
    this.#showTab();
    this.#showHeading();
    this.scoreboard.preview(tab, this.view);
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

  /**
   * Go to the position of a link. One that holds none leaves the position as it is.
   * If it `isForeign`, the game that its tab had is kept.
   */
  followLink(link, { isForeign = false, isNew = false } = {}) {
    const puzzle = new URLSearchParams(link.slice(1)).get("puzzle");
    const opened = async (one) => (await ask(puzzle, "open", { link: one })).view;
    const request = async () => {
      const view = setup.tabs.some(({ name }) => name === puzzle) ? await opened(link) : null;
      const saved = view && recalled(`position-${view.screen.tab}`);
      const isSent = isForeign && view && saved !== view.screen.link;
      return { view, isSent, own: isSent && saved ? await opened(saved) : null };
    };
    this.queue.add(request, ({ view, isSent, own }) => {
      if (!view) {
        this.open(this.tab.id, { isNew: false });
        if (link) this.queue.add(() => null, () => say("bad", [word("bad-link")]));
        return;
      }
      const isKept = own && this.#putAside(own);
      const { tone, sentences } = view.screen;
      this.go(view, { isNew, how: isSent ? "link" : null });
      if (isKept) say(tone, [...sentences, word("game-kept")]);
    });
  }

  /** Keep a game for Undo, and for later unless there is nothing in it to lose. Say whether there is. */
  #putAside({ position, screen }) {
    const tab = tabWithId(screen.tab);
    if (!this.#histories.has(tab.id)) this.#histories.set(tab.id, new History(position, tab.cursor));
    const isWorthKeeping = screen.link !== tab.view.screen.link && !(tab.sides && screen.is_solved);
    if (isWorthKeeping) earlierGames(tab.id).add(screen.link);
    return isWorthKeeping;
  }

  /** Go back to the game that was put aside last. */
  resumeEarlier() {
    const [link] = earlierGames(this.tab.id).items;
    if (link) this.followLink(link, { isNew: true });
  }

  /** Make a move, and go on to the position that the library gives for it. */
  play(move, options = {}) {
    const madeOn = this.tab;
    this.onChange();
    this.player.pause();
    const request = () => {
      if (!this.#fits(move, madeOn)) return null;
      // A drag names all its cells each time, and so always starts from where it began.
      const from = move.cells ? (options.gesture.from ??= this.position) : this.position;
      return ask(this.tab.name, "play", { ...from, ...move });
    };
    this.queue.add(request, (answer) => {
      if (answer?.view) {
        this.go(answer.view, { ...options, how: "move" });
        return;
      }
      this.show(options);
      if (answer) say("bad", [answer.reason.message]);
    });
  }

  /** Whether a move is for this board, which may have changed under a finger on its way down. */
  #fits({ move, cell = [1, 1], cells = [cell] }, madeOn) {
    const isOnBoard = ([row, col]) => row <= this.position.rows && col <= this.position.cols;
    return move !== null && madeOn.id === this.tab.id && cells.every(isOnBoard);
  }

  /** Undo a move with an `offset` of -1, or redo one with 1. */
  moveInHistory(offset) {
    this.onChange();
    this.player.pause();
    const request = () => {
      // A method that has not moved yet is itself the last thing that was done.
      const isAtItsStart = this.player.isOpen && this.#watching && !this.#history.isFrom(this.#watching);
      const position = offset < 0 && isAtItsStart ? null : this.#history.position(offset);
      return position ? ask(this.tab.name, "view", position) : null;
    };
    this.queue.add(request, (view) => {
      if (view) this.#history.move(offset);
      this.go(view ?? this.view, { isNew: false });
    });
  }

  /** Go on to a view's position, which may be for another tab. `History` says what a `gesture` is. */
  go(view, { gesture = null, ...options } = {}) {
    const isOtherTab = view.screen.tab !== this.tab.id;
    this.view = view;
    this.#histories.set(this.tab.id, this.#history);
    const isMove = this.#history.put(view.position, gesture);
    if (isOtherTab) this.#showTab();
    this.show({ isNew: isMove || isOtherTab, ...options });
  }

  /**
   * Show the position as it stands, in place of any steps, marks or message.
   * With `isNew`, Back returns from it. With `isTyped`, the field that has the focus is left alone.
   * The scoreboard is told `how` it was reached.
   */
  show({ isNew = false, isTyped = false, how = null } = {}) {
    this.onChange();
    this.player.close();
    this.#store(isNew, how);
    this.#showHeading();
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

  #store(isNew, how) {
    const { tab, link } = this.view.screen;
    showInAddress(link, isNew);
    remember(`position-${tab}`, link);
    remember("tab", tab);
    const earlier = earlierGames(tab);
    if (earlier.items.includes(link)) earlier.items = earlier.items.filter((other) => other !== link);
    this.scoreboard.show(this.tab, this.view, how);
  }

  /** Show the tab's controls and words. */
  #showTab() {
    const { tab } = this;
    const chosen = byId("show").value;
    this.tabs.show(tab);
    this.controls.open(tab);
    byId("show").replaceChildren(...tab.shows.map(({ title, name }) => new Option(title, name, false, name === chosen)));
    byId("watching").hidden = tab.shows.length === 0;
    byId("legend").textContent = setup.words[`legend-${tab.lighting?.word}`] ?? "";
    byId("keys").dataset.word = tab.keys_word;
    for (const id of ["check", "hint", "finish"]) byId(id).hidden = !tab.can_be_finished;
    document.body.classList.toggle("asking", !tab.can_be_finished);
    applyWords();
  }

  /** Show all of the view but its board and its message. */
  #showHeading() {
    const { screen } = this.view;
    byId("goal").textContent = screen.goal;
    byId("undo").disabled = !this.#history.position(-1);
    byId("redo").disabled = !this.#history.position(1);
    for (const id of ["hint", "finish"]) byId(id).disabled = screen.is_solved;
    byId("earlier-game").hidden = earlierGames(this.tab.id).items.length === 0;
    byId("paper").hidden = !screen.is_for_paper;
    byId("working").hidden = screen.working.length === 0;
    byId("working-steps").replaceChildren(...screen.working.map((step) => element("li", {}, unbroken(step))));
    // While requests wait, a number that is being stepped is ahead of the position.
    if (!this.queue.isBusy || this.player.isOpen) this.controls.show(this.view);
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
    const goesOn = this.player.isOpen && this.#watching;
    if (!goesOn) this.#watching = {};
    if (!show.is_followed) this.#watching = null;
    this.#watched = request;
    this.player.open(show);
  }

  /** Draw a step, and make its board the position. */
  #showStep(sentences, scene) {
    this.#board.draw(this.tab, scene);
    say("", sentences);
    if (this.#isFollowing || !this.#watching) return;
    this.#isFollowing = true;
    // Steps may come faster than answers, so each request is about the latest.
    const request = () => {
      this.#isFollowing = false;
      return this.watched && ask(this.tab.name, "follow", { ...this.watched, frame: this.player.scene.frame });
    };
    this.queue.add(request, (answer) => {
      if (!answer) return;
      const hasMoved = answer.view.screen.link !== this.view.screen.link;
      this.view = answer.view;
      this.#store(this.#history.put(this.position, this.#watching), hasMoved ? "answer" : null);
      this.#showHeading();
    });
  }
}
