"""Of an exercise's many solutions, choose one that a person would like.

Best are small numbers above 0 that differ from one another and from those that are fixed. Next
best are numbers that only differ. Cells that are equal in every solution must be, and count as one.

| Module | Suits | Gives |
|---|---|---|
| `smallest` | A few free unknowns, as at order 3 | The least numbers, by a complete search |
| `run` | Lines with room to spare | Numbers that follow one another, from `solvers.portfolio` |
| `scatter` | Any other | Numbers that lie a little apart |
| `cpsat_model` | Small ones that those fail on | Any positive numbers, from the exact solver |

`choose` tries them in turn.
"""
