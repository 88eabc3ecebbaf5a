"""The solvers for coloured regions, and the generator of new puzzles.

The propagation and the search are in `damero.solving.deduction`.

| Module | Job |
|---|---|
| `portfolio` | The entry point: a solution, whether it is the only one, and its level |
| `reasons` | Why there is no solution at a glance |
| `formula`, `proof` | The CNF of `export`, and the DRUP proof of `--proof` |
| `generator` | New puzzles with one solution, at a level |
"""
