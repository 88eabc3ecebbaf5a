"""Magic squares of any numbers, where the lines are just linear equations.

| Module | Job |
|---|---|
| `solve` | Finish an exercise, or say which lines contradict |
| `algebra` | Solve the lines exactly, for the family of all solutions |
| `choose` | Pick a solution with small, different, positive numbers |
| `smallest`, `local_search` | Two of the searches that `choose` tries |
| `birthday` | A square with a date in it |
"""
