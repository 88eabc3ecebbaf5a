"""What callers pass for a magic square, as a `Problem`.

| Module | Job |
|---|---|
| `problems`, `orders` | The problems of `complete` and `solve`, and that of `make` with its method |
| `clues`, `amounts`, `dates` | Grids and pins, exact numbers and sets of them, and birthdays |
"""
