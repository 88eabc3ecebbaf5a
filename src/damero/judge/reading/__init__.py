"""Find the answer in what a program printed, among its prompts, its timings and its farewells.

| Module | Job |
|---|---|
| `outputs` | Set the prompts aside, by comparing all of one program's outputs |
| `yes_no`, `numbers`, `cells` | Find a yes or a no; a count or a distance; a list of cells |
| `boards` | Find the boards of a known side, and which way round they are |

Whole solutions go first to the readers of `damero.files`. Those refuse a file that is in any doubt,
whereas the judge knows what it asked, and so can pick its answer out of a noisier text.
"""
