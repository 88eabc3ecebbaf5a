"""Reading is recognising. A file goes through four stages, and nothing is guessed on the way.

1. `source` opens it, and `undress` takes off what is no part of any answer.
2. `split` cuts what is left into `blocks` of rows, one for each thing that may be an answer.
3. Each block is shown to a table of `forms`. Those of `grids`, `drawings` and `cells` each give a
   reading, with notes on what it assumed, or nothing.
4. `decide` takes the readings by their shape alone. No rule of a puzzle is in reach here, so a
   reading is never chosen because it would pass.
"""
