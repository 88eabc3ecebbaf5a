"""Counting and listing squares.

| Module | Job |
|---|---|
| `count`, `listing` | The entry points, which choose among the others and `solvers.search` |
| `hopeless` | A guess at a count, by which a hopeless one is refused |
| `sampler`, `drawing` | A population's moves, for `--estimate`; and the ways of `--random` |
| `breadth` | Small grids, in NumPy |
| `series`, `transversals`, `diagonals`, `images` | Order 5, by its lines |
"""
