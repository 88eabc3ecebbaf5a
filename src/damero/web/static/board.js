// The board draws a `Scene`, and knows no rule.

import { setup, word } from "./api.js";
import { element } from "./dom.js";

const SVG = "http://www.w3.org/2000/svg";
const STATES = ["blocked", "given", "shaded", "dotted", "outside", "absent", "lit", "marked", "faulty", "found", "unreadable"];
const MOST_FITTED_LETTERS = 12; // a longer text is no number, and need not fit its cell

const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);
const spans = (texts) => texts.map((text) => element("span", {}, text));
const isPiece = (content) => Object.hasOwn(setup.pieces, content);

function drawing(viewBox, markup) {
  const node = document.createElementNS(SVG, "svg");
  node.setAttribute("viewBox", viewBox);
  node.setAttribute("aria-hidden", "true");
  node.innerHTML = markup; // the library's own shapes, never anything typed or linked
  return node;
}

export class Board {
  #cells = new Map();
  #totals = [];
  #shape;
  #frame;
  #trail;
  #sizes = new ResizeObserver(() => this.#noticeOverflow());

  constructor(holder) {
    this.holder = holder;
    visualViewport.addEventListener("resize", () => this.#noticeOverflow());
  }

  /** Mark a board that is not all in view, on which a finger must pan. */
  #noticeOverflow() {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight, classList } = this.holder;
    classList.toggle("panned", scrollWidth > clientWidth || scrollHeight > clientHeight || visualViewport.scale > 1.01);
  }

  /** Draw a scene. With `canType` its cells are fields, and one for which `isBusy(cell)` is left as it is. */
  draw(tab, scene, { canType = false, isBusy = () => false } = {}) {
    const hasFields = canType && tab.typing !== null;
    const shape = JSON.stringify([tab.name, tab.mode, scene.rowNames, scene.colNames, hasFields, setup.lang]);
    if (shape !== this.#shape) {
      this.#shape = shape;
      this.#build(tab, scene, hasFields);
    }
    for (const [key, cell] of this.#cells) {
      const content = String(scene.layer("contents").get(key) ?? "");
      const states = STATES.filter((state) => scene.layer(state).has(key));
      for (const state of STATES) cell.classList.toggle(state, states.includes(state));
      cell.classList.toggle("filled", scene.layer("fills").has(key));
      cell.style.backgroundColor = scene.layer("fills").get(key) ?? "";
      cell.dataset.held = content;
      cell.dataset.tag = scene.layer("tags").get(key) ?? "";
      if (hasFields) {
        const field = cell.firstChild;
        if (!isBusy(key)) field.value = content;
        field.readOnly = states.includes("given") && !tab.typing.has_own_clues;
        field.ariaInvalid = String(states.includes("unreadable"));
        field.ariaLabel = spoken(tab, cell, "", states);
      } else {
        fill(cell, content);
        cell.ariaLabel = spoken(tab, cell, content, states);
      }
    }
    this.#drawLines(scene);
    this.#totals.forEach((span, index) => {
      const { text = "", state = "", title = "" } = scene.totals[index] ?? {};
      Object.assign(span, { textContent: text, className: state, title });
    });
    this.#makeRoomFor([...scene.layer("contents").values()].map(String), scene.totals);
    this.#bringIntoView();
  }

  /** On a board that scrolls, bring what is pointed out into view. */
  #bringIntoView() {
    const { holder } = this;
    const cell = [...holder.querySelectorAll(".faulty")].at(-1) ?? holder.querySelector(".marked");
    if (!cell || holder.contains(document.activeElement)) return;
    const [inner, outer] = [cell.getBoundingClientRect(), holder.getBoundingClientRect()];
    const beyond = (start, end) => Math.min(0, inner[start] - outer[start]) + Math.max(0, inner[end] - outer[end]);
    holder.scrollBy(beyond("left", "right"), beyond("top", "bottom"));
  }

  /** Tell the style sheet how long the texts are, so that it keeps the cells wide enough. */
  #makeRoomFor(contents, totals) {
    const longest = (texts) => Math.max(0, ...texts.map((text) => text.length));
    this.#frame.style.setProperty("--letters", Math.min(MOST_FITTED_LETTERS, longest(contents.filter((content) => !isPiece(content)))));
    this.#frame.style.setProperty("--total-letters", longest(totals.map(({ text }) => text)));
  }

  #drawLines({ borders, links, line }) {
    const [thick, clashes, tour] = this.#trail.children;
    thick.setAttribute("d", borders.map(borderBetween).join(" "));
    const joined = links.map(([row, col, toRow, toCol]) => `M${middle([row, col])} L${middle([toRow, toCol])}`);
    clashes.setAttribute("d", joined.join(" "));
    tour.setAttribute("points", line.map(middle).join(" "));
  }

  #build(tab, { rowNames, colNames }, hasFields) {
    const [rows, cols] = [rowNames.length, colNames.length];
    const focused = this.holder.querySelector(".cell:focus-within")?.dataset.cell;
    this.#cells = new Map();
    const grid = element("div", { role: "grid", ariaLabel: word("board", { rows, cols }) });
    for (const row of upTo(rows)) {
      const names = (col) => ({ row: rowNames[row - 1], col: colNames[col - 1] });
      const cells = upTo(cols).map((col) => this.#cell(tab, [row, col], names(col), hasFields));
      grid.append(element("div", { role: "row" }, ...cells));
    }
    this.#trail = drawing(`0 0 ${cols} ${rows}`, '<path class="borders"/><path class="links"/><polyline pathLength="1"/>');
    this.#trail.classList.add("trail");
    const above = element("div", { className: "margin across names", ariaHidden: "true" }, ...spans(colNames));
    const beside = element("div", { className: "margin down names", ariaHidden: "true" }, ...spans(rowNames));
    const cells = element("div", { className: "cells" }, grid, this.#trail);
    this.#frame = element("div", { className: "frame" }, above, beside, cells, ...this.#margins(tab, rows, cols));
    this.#frame.classList.add(tab.chequered ? "chequered" : "plain", tab.lighting?.shape ?? "dots");
    this.#frame.classList.toggle("totalled", tab.totalled);
    this.#frame.classList.toggle("padded", tab.pad !== null);
    this.#frame.classList.toggle("swept", tab.drag !== null);
    this.#frame.style.setProperty("--rows", rows);
    this.#frame.style.setProperty("--cols", cols);
    this.holder.replaceChildren(this.#frame);
    this.#sizes.disconnect();
    for (const node of [this.holder, this.#frame]) this.#sizes.observe(node);
    const stop = this.#cells.get(focused) ?? this.#cells.get("1,1");
    const target = stop.querySelector("input") ?? stop;
    target.tabIndex = 0;
    if (focused) target.focus();
  }

  /** Make the margins, with a total for each row, then each column, then each diagonal. */
  #margins(tab, rows, cols) {
    const parts = tab.totalled ? { "down beside": rows, "across below": cols, descending: 1, rising: 1 } : {};
    const margins = Object.entries(parts).map(([place, count]) =>
      element("div", { className: `margin ${place}` }, ...spans(Array(count).fill(""))),
    );
    this.#totals = margins.flatMap((margin) => [...margin.children]);
    return margins;
  }

  #cell(tab, [row, col], names, hasField) {
    const isDark = (row + col) % 2 === 1;
    const cell = element("div", { role: "gridcell", className: isDark ? "cell dark" : "cell" });
    cell.dataset.cell = `${row},${col}`;
    cell.style.setProperty("--diagonal", row + col - 2);
    cell.spokenName = word("cell", names);
    this.#cells.set(cell.dataset.cell, cell);
    const target = hasField ? cell.appendChild(field(tab.typing)) : cell;
    target.tabIndex = -1;
    return cell;
  }
}

function field({ is_any_number: isAnyNumber }) {
  // A phone's pad of digits has no minus and no stroke.
  const inputMode = isAnyNumber ? "text" : "numeric";
  return element("input", { inputMode, autocomplete: "off", enterKeyHint: "next" });
}

const middle = ([row, col]) => `${col - 0.5},${row - 0.5}`;

/** The side that two neighbouring cells share, as part of an SVG path. */
function borderBetween([row, col, otherRow, otherCol]) {
  const start = `M${Math.max(col, otherCol) - 1},${Math.max(row, otherRow) - 1}`;
  return row === otherRow ? `${start} v1` : `${start} h1`;
}

function fill(cell, content) {
  if (cell.shown === content) return;
  cell.shown = content;
  if (content === "") cell.replaceChildren();
  else if (isPiece(content)) cell.replaceChildren(drawing("0 0 100 100", setup.pieces[content]));
  else cell.replaceChildren(element("b", {}, content));
}

/** What a screen reader says of a cell. */
function spoken(tab, cell, content, states) {
  if (states.includes("absent")) return word("outside");
  const held = isPiece(content) ? word(tab.piece_word) : content;
  const described = states.map((state) => word(state === "lit" ? tab.lighting.word : state));
  return [cell.spokenName, cell.dataset.tag, held, ...described].filter(Boolean).join(", ");
}
