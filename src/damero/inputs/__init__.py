"""What callers pass, be it typed, in a file or a program's values, as the model's own types.

| Module | Job |
|---|---|
| `arguments` | Numbers, boards, cells, paths and choices, and the call's `Budget` |
| `folders` | The files that a folder or a wildcard stands for |
| `handed_in`, `given_cells` | The answers that are handed in to a check |
"""
