"""Queens as a first course teaches them, written to be read and compared rather than to be fast.

| Module | Job |
|---|---|
| `textbook` | The table of methods, and running one on a board |
| `backtracking`, `forward_checking` | The tree searches, which extend a `partial` placement |
| `min_conflicts`, `annealing`, `genetic` | The local searches, which repair a `complete` one |
| `working` | The deductions that finish a placement |
| `lesson` | A classic mistake, beside the right method |
| `why` | Explain why a position has no solution |
| `reasoner`, `audit` | Split a position into cases for that argument, and check the argument |
"""
