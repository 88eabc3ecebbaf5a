// Draws a board, and turns clicks and keys into the moves that its tab names. It knows no rule.
// A cell is [row, col], from 1.

import { element } from "./dom.js";
import { setup, word } from "./server.js";

const SVG = "http://www.w3.org/2000/svg";
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const STATES = ["blocked", "marked", "lit", "faulty"];
const LONGEST_PLAIN_TEXT = 3; // longer ones are set smaller
const MOST_TYPED_DIGITS = 4;

const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);
const keysOf = (cells = []) => new Set(cells.map(String));

function drawing(viewBox, markup) {
  const node = document.createElementNS(SVG, "svg");
  node.setAttribute("viewBox", viewBox);
  node.setAttribute("aria-hidden", "true");
  node.innerHTML = markup; // the library's own shapes, never anything typed or linked
  return node;
}

function margin(way, spans) {
  return element("div", { className: `margin ${way}` }, ...spans);
}

function labels(way, last) {
  const numbers = margin(way, upTo(last).map((number) => element("span", {}, number)));
  numbers.ariaHidden = "true";
  return numbers;
}

// An empty field is not a 0, which some squares hold.
function typedNumber(text) {
  return text === "" ? null : Number(text);
}

export class Board {
  #cells = new Map(); // by "row,col"
  #totals = [];
  #shape;
  #line;
  #borders;
  #tabStop;

  /** `play(tab, move, cell, value)` makes a move. `isModeOn()` makes a click a Shift-click. */
  constructor(holder, { play, isModeOn }) {
    Object.assign(this, { holder, play, isModeOn });
  }

  /**
   * Draw a scene of a tab: `rows`, `cols`, `fills`, `borders`, `tags` and `contents`, and any of
   * `line`, `totals`, `given` and the STATES. Cells can be typed in if `canType`; with `keepTyped`,
   * what is in them is left there.
   */
  draw(tab, scene, { canType = false, keepTyped = false } = {}) {
    const hasFields = canType && tab.typing !== null;
    const shape = [tab.name, scene.rows, scene.cols, hasFields, setup.lang].join();
    if (shape !== this.#shape) {
      this.#shape = shape;
      this.#build(tab, scene.rows, scene.cols, hasFields);
    }
    const contents = new Map(scene.contents.map(({ cell, value }) => [String(cell), String(value)]));
    const fills = new Map(scene.fills.map(({ cell, colour }) => [String(cell), colour]));
    const tags = new Map(scene.tags.map(({ cell, tag }) => [String(cell), tag]));
    const given = keysOf(scene.given);
    const inState = Object.fromEntries(STATES.map((state) => [state, keysOf(scene[state])]));
    for (const key of given) inState.marked.add(key);

    for (const [key, cell] of this.#cells) {
      const content = contents.get(key) ?? "";
      const states = STATES.filter((state) => inState[state].has(key));
      for (const state of STATES) cell.classList.toggle(state, states.includes(state));
      cell.style.backgroundColor = fills.get(key) ?? "";
      cell.classList.toggle("filled", fills.has(key));
      cell.dataset.tag = tags.get(key) ?? "";
      if (hasFields) {
        const field = cell.firstChild;
        if (!keepTyped && typedNumber(field.value) !== typedNumber(content)) field.value = content;
        field.readOnly = given.has(key);
        field.ariaLabel = spoken(tab, key, "", states);
      } else {
        fill(cell, content);
        cell.ariaLabel = spoken(tab, key, content, states, tags.get(key));
      }
    }
    const points = (scene.line ?? []).map(([row, col]) => `${col - 0.5},${row - 0.5}`);
    this.#line.setAttribute("points", points.join(" "));
    this.#borders.setAttribute("d", scene.borders.map(borderBetween).join(" "));
    this.#totals.forEach((span, index) => {
      const { number = "", state = "", title = "" } = scene.totals?.[index] ?? {};
      Object.assign(span, { textContent: number, className: state, title });
    });
  }

  #build(tab, rows, cols, hasFields) {
    this.#cells = new Map();
    const grid = element("div", { role: "grid", ariaLabel: word("board", { rows, cols }) });
    for (const row of upTo(rows)) {
      const cells = upTo(cols).map((col) => this.#cell(tab, row, col, hasFields));
      grid.append(element("div", { role: "row" }, ...cells));
    }
    const trail = drawing(`0 0 ${cols} ${rows}`, "<path/><polyline/>");
    trail.classList.add("trail");
    [this.#borders, this.#line] = trail.children;
    const cells = element("div", { className: "cells" }, grid, trail);
    const frame = tab.labelled ? this.#withLabels(cells, rows, cols) : this.#withTotals(cells, rows, cols);
    frame.classList.add(tab.chequered ? "chequered" : "plain");
    if (tab.lighting) frame.classList.add(tab.lighting.shape);
    frame.style.setProperty("--rows", rows);
    frame.style.setProperty("--cols", cols);
    this.holder.replaceChildren(frame);
    this.#tabStop = this.holder.querySelector("[tabindex]");
    this.#tabStop.tabIndex = 0;
  }

  #withLabels(cells, rows, cols) {
    this.#totals = [];
    const parts = [element("div"), labels("across", cols), labels("down", rows), cells];
    return element("div", { className: "frame" }, ...parts);
  }

  #withTotals(cells, rows, cols) {
    const spans = (count) => upTo(count).map(() => element("span"));
    const [beside, below, descending, rising] = [spans(rows), spans(cols), spans(1), spans(1)];
    this.#totals = [...beside, ...below, ...descending, ...rising];
    const upper = [element("div"), cells, margin("down", beside)];
    const lower = [margin("", rising), margin("across", below), margin("", descending)];
    return element("div", { className: "frame totalled" }, ...upper, ...lower);
  }

  #cell(tab, row, col, hasField) {
    const isDark = (row + col) % 2 === 1;
    const cell = element("div", { role: "gridcell", className: isDark ? "cell dark" : "cell" });
    cell.dataset.cell = `${row},${col}`;
    this.#cells.set(cell.dataset.cell, cell);
    const target = hasField ? cell.appendChild(this.#field(tab, row, col)) : cell;
    target.tabIndex = -1;
    target.onfocus = () => this.#moveTabStop(target);
    target.onkeydown = (event) => this.#press(tab, row, col, event);
    if (tab.click) cell.onclick = (event) => this.#make(tab, tab.click, [row, col], event.shiftKey);
    return cell;
  }

  #field(tab, row, col) {
    const field = element("input", { inputMode: "numeric", maxLength: MOST_TYPED_DIGITS, autocomplete: "off" });
    field.oninput = () => {
      field.value = field.value.replace(/\D/g, "");
      this.play(tab, tab.typing, [row, col], typedNumber(field.value));
    };
    return field;
  }

  /** The whole board is one stop of the Tab key. */
  #moveTabStop(target) {
    this.#tabStop.tabIndex = -1;
    this.#tabStop = target;
    target.tabIndex = 0;
    target.select?.();
  }

  #press(tab, row, col, event) {
    if (Object.hasOwn(ARROWS, event.key)) {
      const [down, right] = ARROWS[event.key];
      const next = this.#cells.get(`${row + down},${col + right}`);
      (next?.querySelector("input") ?? next)?.focus();
      event.preventDefault();
    } else if (Object.hasOwn(tab.keys, event.key)) {
      this.#make(tab, tab.keys[event.key], [row, col], false);
      event.preventDefault();
    }
  }

  #make(tab, move, cell, withShift) {
    const isShifted = move === tab.click && (withShift || this.isModeOn());
    this.play(tab, isShifted ? (tab.shift_click ?? move) : move, cell);
  }
}

/** The side that two neighbouring cells share, as part of an SVG path. */
function borderBetween([[row, col], [otherRow, otherCol]]) {
  const start = `M${Math.max(col, otherCol) - 1},${Math.max(row, otherRow) - 1}`;
  return row === otherRow ? `${start} v1` : `${start} h1`;
}

const isPiece = (content) => Object.hasOwn(setup.pieces, content);

function fill(cell, content) {
  if (cell.shown === content) return;
  cell.shown = content;
  if (content === "") {
    cell.replaceChildren();
  } else if (isPiece(content)) {
    cell.replaceChildren(drawing("0 0 100 100", setup.pieces[content]));
  } else {
    cell.replaceChildren(element("b", { className: content.length > LONGEST_PLAIN_TEXT ? "long" : "" }, content));
  }
}

/** What a screen reader says of a cell. */
function spoken(tab, key, content, states, tag) {
  const [row, col] = key.split(",");
  const parts = [word("cell", { row, col })];
  if (tag) parts.push(tag);
  if (content !== "") parts.push(isPiece(content) ? word(tab.piece_word) : content);
  for (const state of states) parts.push(word(state === "lit" ? tab.lighting.word : state));
  return parts.join(", ");
}
