"""What callers pass for a magic square, as a `Problem`.

| Module | Job |
|---|---|
| `problems`, `orders` | The problems of `complete` and `solve`; that of `make`, and its method |
| `clues`, `amounts`, `dates` | Grids and pins, exact numbers and sets of them, and birthdays |
"""
