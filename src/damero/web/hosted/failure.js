/** Something that went wrong outside the library. Its `kind` names a sentence in `built.words`. */
export class Failure extends Error {
  constructor(kind, cause = undefined) {
    super(kind);
    this.kind = kind;
    this.cause = cause;
  }
}
