"""Tours through numbered cells, as puzzle magazines print them.

A *clue* is a cell and the step that it must hold. A *gap* is a run of steps that are not written.

| Module | Job |
|---|---|
| `solve` | The entry point: a tour and whether it is the only one, or all of them |
| `search` | The complete search, by constraint propagation |
| `deductions` | The rules by which a person fills the grid, and so the levels |
| `working` | Word those deductions as steps |
| `generator` | New puzzles with one solution, at a level |
"""
