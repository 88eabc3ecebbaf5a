"""The solvers for coloured regions, and the generator of new puzzles.

| Module | Job |
|---|---|
| `portfolio` | The entry point: a solution, whether it is the only one, and its level |
| `levels`, `matching` | Propagation by each level's rules, and the Hall sets that they use |
| `reasons`, `search` | Why there is no solution at a glance, and the complete search |
| `formula`, `proof` | The CNF of `export`, and the DRUP proof of `--proof` |
| `generator` | New puzzles with one solution, at a level |
"""
