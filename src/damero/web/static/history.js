// One tab's positions so far, for undo and redo. What a position holds is the library's business.

export class History {
  #positions;
  #at = 0;

  constructor(first) {
    this.#positions = [first];
  }

  get position() {
    return this.#positions[this.#at];
  }

  get canUndo() {
    return this.#at > 0;
  }

  get canRedo() {
    return this.#at < this.#positions.length - 1;
  }

  /** Go on to a position with these fields changed. What was undone is forgotten. */
  add(fields) {
    const next = { ...this.position, ...fields };
    this.#at += 1;
    this.#positions = [...this.#positions.slice(0, this.#at), next];
  }

  /** Change these fields of the position itself, as part of the same move. */
  amend(fields) {
    this.#positions = [...this.#positions.slice(0, this.#at), { ...this.position, ...fields }];
  }

  undo() {
    if (this.canUndo) this.#at -= 1;
  }

  redo() {
    if (this.canRedo) this.#at += 1;
  }
}
