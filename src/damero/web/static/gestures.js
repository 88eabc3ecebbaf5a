// Clicks, drags, keys and typing on the board become the moves that its tab names.

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const RIGHT_BUTTON = 2;
const HOLD_MS = 250; // a finger that has rested so long drags, and does not scroll the page
const SLIP = 0.7; // of a cell's side: a pointer that moves less has tapped, even across a border

const cellOf = (node) => node?.closest?.("[data-cell]")?.dataset.cell.split(",").map(Number) ?? null;

export class Gestures {
  #press = null; // while a pointer is down on a board that takes drags: where, and the cells it has passed
  #isClickSpent = false; // whether that pointer has made its move, so that its click must not
  #typing = {}; // the gesture of the keys in one field

  /**
   * `tab()` is the tab that is drawn, and `play(move, options)` makes a move on it.
   * `isModeOn()` makes a click a Shift-click. `leave()` takes the focus to what follows the board.
   */
  constructor(holder, { tab, play, isModeOn, leave, onLeftField }) {
    Object.assign(this, { holder, tab, play, isModeOn, leave });
    holder.addEventListener("click", (event) => this.#click(event));
    holder.addEventListener("contextmenu", (event) => this.tab().right_click && event.preventDefault());
    holder.addEventListener("keydown", (event) => this.#key(event));
    holder.addEventListener("input", (event) => this.#type(event.target));
    holder.addEventListener("focusin", (event) => this.#enter(event.target));
    holder.addEventListener("change", onLeftField);
    holder.addEventListener("pointerdown", (event) => this.#down(event));
    holder.addEventListener("touchmove", (event) => this.#press?.isHeld && event.preventDefault(), { passive: false });
    addEventListener("pointermove", (event) => this.#drag(event));
    addEventListener("pointerup", (event) => this.#up(event));
    addEventListener("pointercancel", () => this.#abandon());
  }

  #click(event) {
    const cell = cellOf(event.target);
    // A screen reader's click comes with no pointer, and so has no count.
    if (cell && !(this.#isClickSpent && event.detail > 0)) this.#make(this.tab().click, cell, event.shiftKey);
  }

  #make(move, cell, withShift) {
    const { click, shift_click: shiftClick } = this.tab();
    const isShifted = move === click && (withShift || this.isModeOn());
    this.play({ move: isShifted ? (shiftClick ?? move) : move, cell });
  }

  #down({ target, clientX, clientY, isPrimary, pointerType, button, timeStamp }) {
    this.#abandon();
    const cell = cellOf(target);
    // Where the board can be panned, that is what a finger does. A second finger is a pinch.
    const isPan = pointerType === "touch" && this.holder.classList.contains("panned");
    const isOwn = cell && this.tab().drag && isPrimary && !isPan && [0, RIGHT_BUTTON].includes(button);
    const slip = SLIP * target.closest("[data-cell]")?.offsetWidth;
    this.#press = isOwn ? { cells: [cell], clientX, clientY, slip, timeStamp, gesture: {} } : null;
    this.#isClickSpent = Boolean(isOwn);
  }

  #drag({ clientX, clientY, timeStamp }) {
    if (!this.#press) return;
    this.#press.isHeld ??= timeStamp - this.#press.timeStamp > HOLD_MS;
    const { cells, gesture, ...start } = this.#press;
    const hasSlipped = cells.length === 1 && Math.hypot(clientX - start.clientX, clientY - start.clientY) < start.slip;
    // A finger's events all go to the cell where it came down.
    const cell = cellOf(document.elementFromPoint(clientX, clientY));
    if (hasSlipped || !cell || String(cell) === String(cells.at(-1))) return;
    cells.push(...cellsBetween(cells.at(-1), cell));
    const different = new Map(cells.map((one) => [String(one), one]));
    this.play({ move: this.tab().drag, cells: [...different.values()] }, { gesture });
  }

  #up({ button, shiftKey }) {
    const cells = this.#press?.cells;
    this.#press = null;
    if (cells?.length !== 1) return;
    this.#make(button === RIGHT_BUTTON ? this.tab().right_click : this.tab().click, cells[0], shiftKey);
  }

  /** Take back what a pointer has dragged over, since it turns out to scroll or to pinch. */
  #abandon() {
    if (this.#press?.cells.length > 1) this.play({ move: this.tab().drag, cells: [] }, { gesture: this.#press.gesture });
    this.#press = null;
  }

  #type(field) {
    const move = { move: this.tab().typing.move, cell: cellOf(field), value: field.value };
    this.play(move, { isTyped: true, gesture: this.#typing });
  }

  /** Keep the whole board as one stop of the Tab key. */
  #enter(target) {
    if (!cellOf(target)) return;
    this.#typing = {};
    for (const stop of this.holder.querySelectorAll('[tabindex="0"]')) stop.tabIndex = -1;
    target.tabIndex = 0;
    target.select?.();
  }

  #key(event) {
    const { key, target, shiftKey } = event;
    const cell = cellOf(target);
    if (!cell || event.ctrlKey || event.metaKey || event.altKey) return;
    const move = this.tab().keys[key.length === 1 ? key.toLowerCase() : key];
    if (Object.hasOwn(ARROWS, key)) {
      const [down, right] = ARROWS[key];
      const next = this.holder.querySelector(`[data-cell="${cell[0] + down},${cell[1] + right}"]`);
      (next?.querySelector("input") ?? next)?.focus();
    } else if (key === "Escape") {
      this.leave();
    } else if (target.matches("input") && (key === "Tab" || key === "Enter")) {
      const next = this.#nextField(target, shiftKey ? -1 : 1);
      if (!next) return; // at either end, Tab leaves the board as usual
      next.focus();
    } else if (move) {
      this.#make(move, cell, false);
    } else {
      return;
    }
    event.preventDefault();
  }

  /** The next field in reading order that is not a clue. */
  #nextField(field, way) {
    const fields = [...this.holder.querySelectorAll("input")].filter((one) => !one.readOnly || one === field);
    return fields[fields.indexOf(field) + way];
  }
}

/** The cells after one, as far as another, since a quick drag skips some. */
function cellsBetween([row, col], [toRow, toCol]) {
  const steps = Math.max(Math.abs(toRow - row), Math.abs(toCol - col));
  const along = (from, to, step) => Math.round(from + ((to - from) * (step + 1)) / steps);
  return Array.from({ length: steps }, (_, step) => [along(row, toRow, step), along(col, toCol, step)]);
}
