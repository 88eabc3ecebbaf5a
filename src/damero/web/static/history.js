// One tab's positions so far, for undo and redo.

const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

export class History {
  #positions;
  #at = 0;
  #gesture = null; // the one that made the present position, if it may go on

  /** `cursor` names a field of the positions, a change of which is no move. */
  constructor(first, cursor) {
    this.#positions = [first];
    this.cursor = cursor;
  }

  /** The present position, or the one so many moves from it, if there is one. */
  position(offset = 0) {
    return this.#positions[this.#at + offset];
  }

  /** Make that position the present one. */
  move(offset) {
    this.#at += offset;
    this.#gesture = null;
  }

  /** Whether a gesture has made the present position. */
  isFrom(gesture) {
    return gesture !== null && gesture === this.#gesture;
  }

  /**
   * Go on to a position, and say whether that is a new move. What was undone is then forgotten.
   * All that one `gesture` does, such as a drag or the keys of a number, is one move.
   */
  put(position, gesture = null) {
    const goesOn = this.isFrom(gesture);
    if (goesOn) {
      this.#positions.length = this.#at;
      this.move(-1);
    }
    const isMove = !isSame({ ...position, [this.cursor]: 0 }, { ...this.position(), [this.cursor]: 0 });
    if (isMove) {
      this.move(1);
      this.#positions.length = this.#at;
      this.#gesture = gesture;
    }
    this.#positions[this.#at] = position;
    return isMove && !goesOn;
  }
}
