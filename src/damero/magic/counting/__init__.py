"""Counting and listing squares.

| Module | Job |
|---|---|
| `count`, `listing` | The entry points, which choose among the others and `solvers.search` |
| `estimate` | A rough count, by which a hopeless one is refused |
| `breadth` | Small grids, in NumPy |
| `series`, `transversals`, `diagonals`, `images` | Order 5, by its lines |
"""
