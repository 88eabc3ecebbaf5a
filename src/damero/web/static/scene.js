// A board as the library describes it: each scene is the one before, with some changes.
// A cell is "row,col", from 1.

export class Scene {
  inner = null; // the board itself, within any cells that a method adds round it
  rowNames = [];
  colNames = [];
  borders = [];
  links = [];
  totals = [];
  line = [];
  #layers = new Map();

  static of(changes) {
    return new Scene().apply(changes);
  }

  apply({ layers, line, ...whole }) {
    Object.assign(this, whole);
    this.line = [...this.line.slice(0, line.keep), ...line.add];
    for (const [name, changes] of Object.entries(layers)) {
      const layer = this.layer(name);
      for (const [row, col, value] of changes) {
        if (value === null) layer.delete(`${row},${col}`);
        else layer.set(`${row},${col}`, value);
      }
    }
    return this;
  }

  /** What one layer, such as `contents` or `marked`, has for each of its cells. */
  layer(name) {
    if (!this.#layers.has(name)) this.#layers.set(name, new Map());
    return this.#layers.get(name);
  }

  /** Put just these cells, each a `[row, col]`, in a layer. */
  pointOut(name, cells = []) {
    this.#layers.set(name, new Map(cells.map((cell) => [String(cell), true])));
    return this;
  }

  /** The board itself, as the action `follow` takes it. */
  get frame() {
    const { top, left, rows, cols } = this.inner;
    const within = (name) =>
      [...this.layer(name)]
        .map(([cell, value]) => [...cell.split(",").map(Number), value])
        .map(([row, col, value]) => [row - top, col - left, value])
        .filter(([row, col]) => row >= 1 && row <= rows && col >= 1 && col <= cols);
    return { rows, cols, blocked: within("blocked").map((cell) => cell.slice(0, 2)), contents: within("contents") };
  }
}
