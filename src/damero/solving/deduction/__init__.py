"""Deductions on a square board that needs one queen in each *unit*.

The units are the rows, the columns, and any regions. Coloured regions and queens to finish differ
only in their units and in the cells that a queen rules out, so they share their levels and hints.

| Module | Job |
|---|---|
| `units` | The units, and the cells that clash, as sets of bits |
| `levels`, `matching` | Propagation by each level's rules, and the Hall sets that they use |
| `search` | The complete search |
| `simplest` | The deduction that a good player would see next |
| `player`, `hints` | Word those deductions as steps and as hints |
"""
