"""Draw boards, trees and plots. Nothing here knows a puzzle.

1. A `scene.Scene` says what is on a board, with its `pieces`. `text` prints one for a terminal.
2. `diagram` turns a small scene into `shapes`, and `overview` a large one. `tree` and `plot` make
   the shapes of a search tree and of a plot, the latter through Matplotlib.
3. `layout` adds a title and sentences, in one `typeface`. `paper` is a document of many boards,
   which `pages` and `panels` lay out.
4. `svg`, `raster` (PNG and GIF), `pdf` and `tex` paint the shapes.
"""
