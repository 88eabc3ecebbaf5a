"""Magic squares for the classroom: exercises, their worked answers, and why a grid has none.

| Module | Job |
|---|---|
| `deductions` | The rules by which a pupil fills an exercise |
| `working` | Word those deductions as the steps of a worked answer |
| `levels` | Grade an exercise by the rules that it needs, and draw one of a level |
| `worksheet` | Generate one exercise of the numbers 1 to order² |
| `exercises` | Generate a sheet of exercises, of any kind of number |
| `lesson` | A classic mistake, beside the right method |
| `why` | Explain why a grid has no solution |
| `reasoner`, `audit` | Split a grid into cases for that argument, and check the argument |
"""
