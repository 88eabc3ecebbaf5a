"""Coloured regions, explained to a player.

| Module | Job |
|---|---|
| `deductions` | Find the simplest deduction in a position |
| `working` | Word those deductions as steps and hints |
| `why` | Explain why a position has no solution |
| `reasoner`, `audit` | Split a position into cases for that argument, and check the argument |
"""
