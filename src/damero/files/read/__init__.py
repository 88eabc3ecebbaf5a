"""Read boards, cells and grids from files, in whichever form a person or a program wrote them.

Start at `boards`, `placements`, `grids` or `exercises`. Each takes a file through these stages:

1. Open. `source` tells by the bytes what a file is, with `workbook`, `bulk` and `encoding`.
   A program's arrays and `csplib` and `sat_models` files skip the next three stages.
2. Split. `split` cuts text into `blocks` of rows: `normalise` cleans it; `markup` (with
   `html_tables`), `brackets` and `cell_lines` extract what has a syntax; `lines`, `prose` and
   `tables` take the rest.
3. Recognise. Each block is tried against a table of `forms`: those of `drawings`, `cells`,
   `columns`, `grids` and `squares`. `labels` and `written_sums` take its margins off, and `values`
   parses its numbers.
4. Decide. `decide` keeps the blocks that are answers, and tries `cuts` on one that may be several.
   It goes by shape alone, so a reading is never chosen because it would pass a puzzle's rule.

Every stage uses `signs` and `typed` for single tokens, and `origin` for its errors.
"""
