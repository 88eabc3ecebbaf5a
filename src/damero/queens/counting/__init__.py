"""Counting and listing placements.

| Module | Job |
|---|---|
| `count`, `listing` | The entry points, which choose among the others |
| `breadth` | Small boards, in NumPy |
| `colours` | A board whose every open row and column takes a queen |
| `openings`, `edges` | Cut any other count into pieces for `pools`, the vector search by rows |
| `halves` | The pieces of old checkpoints, which `pools` finishes too |
| `few` | A few queens on a board that is too wide for the others |
| `sampler`, `drawing` | A population's moves, for `--estimate`; and the ways of `--random` |
| `symmetry` | Burnside's lemma, for `--up-to-symmetry` |
"""
