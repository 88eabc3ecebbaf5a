// Draws a board, and turns clicks and keys into calls. It knows no rule.

import { setup, word } from "./server.js";

export const QUEEN = "♛";
export const KNIGHT = "♞";
const SVG = "http://www.w3.org/2000/svg";
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const range = (length) => Array.from({ length }, (_, index) => index + 1);

export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

function drawing(viewBox, markup) {
  const node = document.createElementNS(SVG, "svg");
  node.setAttribute("viewBox", viewBox);
  node.setAttribute("aria-hidden", "true");
  node.innerHTML = markup; // the library's own shapes, never anything typed or linked
  return node;
}

export class Board {
  constructor(holder, { choose, type }) {
    Object.assign(this, { holder, choose, type });
  }

  /** `contents` maps "row,col" to a piece, a number or a formula. */
  draw({ puzzle, rows, cols, contents, typing, sums, trail = [], locked = [], ...lists }) {
    const shape = [puzzle, rows, cols, typing, setup.lang].join();
    if (shape !== this.shape) this.build(shape, puzzle, rows, cols, typing);
    const flags = ["blocked", "marked", "lit", "faulty"].map((name) => [name, new Set((lists[name] ?? []).map(String))]);
    const fixed = new Set(locked.map(String));
    for (const [key, cell] of this.cells) {
      const content = String(contents.get(key) ?? "");
      const held = flags.filter(([name, set]) => cell.classList.toggle(name, set.has(key))).map(([name]) => name);
      const [row, col] = key.split(",");
      const spoken = { [QUEEN]: word("a-queen"), [KNIGHT]: word("a-knight") }[content] ?? content;
      const states = held.map((name) => word(name === "lit" ? `lit-${puzzle}` : name));
      const target = typing ? cell.firstChild : cell;
      target.ariaLabel = [word("cell", { row, col }), typing ? "" : spoken, ...states].filter(Boolean).join(", ");
      if (typing) {
        if (Number(target.value) !== Number(content)) target.value = content;
        target.readOnly = fixed.has(key);
      } else if (cell.shown !== content) {
        cell.shown = content;
        const piece = Object.hasOwn(setup.pieces, content) && drawing("0 0 100 100", setup.pieces[content]);
        cell.replaceChildren(...(content ? [piece || element("b", { className: content.length > 3 ? "long" : "" }, content)] : []));
      }
    }
    this.line.setAttribute("points", trail.map(([row, col]) => `${col - 0.5},${row - 0.5}`).join(" "));
    this.sums.forEach((span, line) => Object.assign(span, { textContent: sums?.[line]?.sum ?? "", className: sums?.[line]?.state ?? "" }));
  }

  build(shape, puzzle, rows, cols, typing) {
    this.shape = shape;
    this.cells = new Map();
    const grid = element("div", { role: "grid", ariaLabel: word("board", { rows, cols }) });
    for (const row of range(rows)) {
      grid.append(element("div", { role: "row" }, ...range(cols).map((col) => this.cell(row, col, typing))));
    }
    const trail = drawing(`0 0 ${cols} ${rows}`, "<polyline/>");
    trail.classList.add("trail");
    this.line = trail.firstChild;
    const cells = element("div", { className: "cells" }, grid, trail);
    const margin = (way, spans) => element("div", { className: `margin ${way}` }, ...spans);
    const labels = (way, length) => Object.assign(margin(way, range(length).map((n) => element("span", {}, n))), { ariaHidden: "true" });
    let parts = [element("div"), labels("across", cols), labels("down", rows), cells];
    this.sums = [];
    if (puzzle === "magic") {
      const titles = [...range(rows).map((n) => word("row-sum", { n })), ...range(rows).map((n) => word("col-sum", { n }))];
      const sums = (this.sums = [...titles, word("diagonal-sum"), word("diagonal-sum")].map((title) => element("span", { title })));
      parts = [element("div"), cells, margin("down", sums.slice(0, rows)), margin("", sums.slice(-1))];
      parts.push(margin("across", sums.slice(rows, -2)), margin("", sums.slice(-2, -1)));
    }
    const frame = element("div", { className: `frame ${puzzle === "magic" ? "square" : puzzle}` }, ...parts);
    frame.style.setProperty("--rows", rows);
    frame.style.setProperty("--cols", cols);
    this.holder.replaceChildren(frame);
    this.stop = this.holder.querySelector("[tabindex]");
    this.stop.tabIndex = 0;
  }

  cell(row, col, typing) {
    const cell = element("div", { role: "gridcell", className: (row + col) % 2 ? "cell dark" : "cell" });
    const target = typing ? cell.appendChild(element("input", { inputMode: "numeric", maxLength: 4, autocomplete: "off" })) : cell;
    this.cells.set((cell.dataset.cell = `${row},${col}`), cell);
    target.tabIndex = -1;
    target.onfocus = () => {
      this.stop.tabIndex = -1; // the whole board is one stop of the Tab key
      (this.stop = target).tabIndex = 0;
      target.select?.();
    };
    target.onkeydown = (event) => {
      const [down, right] = ARROWS[event.key] ?? [];
      if (event.key in ARROWS) {
        const next = this.cells.get(`${row + down},${col + right}`);
        (typing ? next?.firstChild : next)?.focus();
      } else if (!typing && ["Enter", " ", "x"].includes(event.key)) {
        this.choose([row, col], event.key === "x");
      } else return;
      event.preventDefault();
    };
    if (typing) target.oninput = () => this.type([row, col], Number((target.value = target.value.replace(/\D/g, ""))));
    else cell.onclick = (event) => this.choose([row, col], event.shiftKey);
    return cell;
  }
}
