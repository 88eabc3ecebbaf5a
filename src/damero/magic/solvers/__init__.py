"""The solvers that complete a square of known numbers.

| Module | Job |
|---|---|
| `portfolio` | The entry point, which tries the others in turn |
| `reasons`, `bounds` | Why there is no square: theorems, one line's sum, or several lines' |
| `repair`, `beam` | The local search, and a beam search for nearly full squares |
| `relabel` | A pandiagonal construction bent to the pins |
| `search`, `plan`, `cpsat_model` | The complete search, its order of cells, and the CP-SAT model |
| `lines` | What a grid's lines lack, and which numbers are spare |
| `shuffle`, `rearrange` | Random squares, and the moves that keep a square magic |
"""
