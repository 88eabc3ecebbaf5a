"""The solvers for tours and routes.

| Module | Job |
|---|---|
| `portfolio` | The entry point for a tour, which tries the others in turn |
| `played` | Finish a tour of which some moves have been played |
| `reasons`, `links`, `confined` | Why there is no tour: theorems, forced moves, Hall sets |
| `construct` | Tours of rectangles with no holes, in linear time |
| `cover`, `merge`, `shake` | The fast search: cover the board by cycles, and merge them |
| `search`, `cpsat_model` | The complete search, and the model for CP-SAT |
| `route` | Shortest routes |
| `graph` | The board as the solvers see it |
"""
