"""The knight as a first course teaches it, written to be read rather than to be fast.

| Module | Job |
|---|---|
| `textbook` | Backtracking and Warnsdorff's rule |
| `explain` | The steps of a move, a route or a tour that has been found |
| `lesson` | A classic mistake, beside the right method |
| `why` | Explain why there is no tour |
| `reasoner`, `audit` | Split a position into cases for that argument, and check the argument |
"""
