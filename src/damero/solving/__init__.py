"""The steps that all puzzles share, each written once for any `Puzzle`.

| Module | Job |
|---|---|
| `puzzle` | What a puzzle fills in |
| `solve` | Solve or count a problem, check the solution, and make the result |
| `estimating`, `drawing` | `--estimate`, and `--random` |
| `listing` | Hand on every solution as it is found |
| `checking` | Give one verdict on the answers that were handed in |
| `explaining` | `--why`: an argument, and the pins to blame |
| `exporting` | A formula for SAT solvers, and a proof for their checkers |
| `sheets` | New exercises, and their pages |
| `laboratory`, `comparing`, `trees` | Run the textbook methods, and show their work |
| `lessons`, `preparation` | `damero lesson` and `damero prepare` |

Solvers may use these too, since they know nothing of results:

| Module | Job |
|---|---|
| `portfolio` | Several searches take turns; or one gives its solutions in batches |
| `population` | Grow a population of solutions, by a puzzle's random moves |
| `deduction` | The rules by which a person places queens, and the hints that they give |
| `thinning` | Take away the clues that a puzzle can do without |
| `arguing` | Find a short argument by cases |
| `work` | Count a textbook method's nodes, and keep its steps and its tree |
| `cnf` | Clauses in the DIMACS format |
"""
