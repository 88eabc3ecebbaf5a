"""Counting and listing placements.

| Module | Job |
|---|---|
| `count`, `listing` | The entry points, which choose among the others |
| `breadth` | Small boards, in NumPy |
| `openings`, `edges` | Cut a count into pieces for `pools`, the vector search by rows |
| `halves` | Cut an open square's count into pieces for `join`, with `crossings` and `blocks` |
| `symmetry` | Burnside's lemma, for `--up-to-symmetry` |
"""
