"""Coloured regions, explained to a player. The deductions are in `damero.solving.deduction`.

| Module | Job |
|---|---|
| `working` | The steps from a position to its solution |
| `why` | Explain why a position has no solution |
| `reasoner`, `audit` | Split a position into cases for that argument, and check the argument |
"""
