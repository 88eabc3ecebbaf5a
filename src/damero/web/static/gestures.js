// Clicks, drags, keys and typing on the board become the moves that its tab names.

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

const cellOf = (node) => node?.closest?.("[data-cell]")?.dataset.cell.split(",").map(Number) ?? null;

export class Gestures {
  #drag = null; // while a pointer is down: the cell that it was last over, and whether it has moved
  #hasJustDragged = false;

  /**
   * `tab()` is the tab that is drawn, and `play(move, cell, more)` makes a move on it.
   * `isModeOn()` makes a click a Shift-click. `leave()` takes the focus to what follows the board.
   */
  constructor(holder, { tab, play, isModeOn, leave, onLeftField }) {
    Object.assign(this, { holder, tab, play, isModeOn, leave });
    holder.addEventListener("click", (event) => this.#click(event));
    holder.addEventListener("keydown", (event) => this.#press(event));
    holder.addEventListener("input", (event) => this.#type(event.target));
    holder.addEventListener("focusin", (event) => this.#moveTabStop(event.target));
    holder.addEventListener("change", onLeftField);
    holder.addEventListener("pointerdown", (event) => this.#startDrag(event));
    holder.addEventListener("pointermove", (event) => this.#goOnDragging(event));
    for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => (this.#drag = null));
  }

  #click(event) {
    const cell = cellOf(event.target);
    if (cell && !this.#hasJustDragged) this.#make(this.tab().click, cell, event.shiftKey);
  }

  #make(move, cell, withShift) {
    const { click, shift_click: shiftClick } = this.tab();
    const isShifted = move === click && (withShift || this.isModeOn());
    this.play(isShifted ? (shiftClick ?? move) : move, cell);
  }

  #startDrag(event) {
    const cell = cellOf(event.target);
    this.#hasJustDragged = false;
    this.#drag = cell && this.tab().drag && event.button === 0 ? { last: cell } : null;
  }

  #goOnDragging({ clientX, clientY }) {
    // A finger's events all go to the cell where it came down.
    const cell = this.#drag && cellOf(document.elementFromPoint(clientX, clientY));
    if (!cell || String(cell) === String(this.#drag.last)) return;
    const move = this.tab().drag;
    if (!this.#hasJustDragged) this.play(move, this.#drag.last);
    for (const passed of cellsBetween(this.#drag.last, cell)) this.play(move, passed, { goesOn: true });
    this.#drag.last = cell;
    this.#hasJustDragged = true;
  }

  #type(field) {
    this.play(this.tab().typing.move, cellOf(field), { value: field.value, isTyped: true });
  }

  /** Keep the whole board as one stop of the Tab key. */
  #moveTabStop(target) {
    if (!cellOf(target)) return;
    for (const stop of this.holder.querySelectorAll('[tabindex="0"]')) stop.tabIndex = -1;
    target.tabIndex = 0;
    target.select?.();
  }

  #press(event) {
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
