"""The solvers that place queens.

| Module | Job |
|---|---|
| `portfolio` | The entry point, which tries the others in turn |
| `reasons`, `matching` | Why there is no placement: by counting lines, or by Hall's theorem |
| `construct` | The formula for an open board |
| `repair`, `search`, `cpsat_model` | Min-conflicts, the complete search, and the model for CP-SAT |
| `area`, `families` | The open cells, and the four families of lines |
| `formula`, `proving`, `proof` | The CNF of `export`, when `--proof` has a proof, and that proof |
"""
