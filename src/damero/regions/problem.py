"""Queens on coloured regions: one in each row, column and region, and no two that touch.

A *unit* is a row, a column or a region, and these are the three *kinds* of unit. A *pin* is a queen
that must stay, and a *cross* is a cell where none may stand. A cell is *open* until it is ruled
out, so a queen is the one open cell of her units. The solvers number the cells in reading order,
and hold a set of them as the bits of an integer.
"""
