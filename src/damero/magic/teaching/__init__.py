"""Magic squares for the classroom: exercises, their worked answers, and why a grid has none.

| Module | Job |
|---|---|
| `deductions` | The rules by which a pupil fills an exercise |
| `working`, `products` | Word those deductions as a worked answer, for sums and for products |
| `arithmetic` | Write out each calculation in it |
| `levels` | Grade an exercise by the rules that it needs, and draw one of a level |
| `worksheet` | Generate one exercise of the numbers 1 to order² |
| `supply`, `exercises`, `near_misses` | A sheet's squares; their clues; wrong ones to spot |
| `lesson` | A classic mistake, beside the right method |
| `why` | Explain why a grid has no solution |
| `reasoner`, `audit` | Split a grid into cases for that argument, and check the argument |
"""
