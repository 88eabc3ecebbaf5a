"""Queens that do not attack one another.

A *line* is a row, a column, a descending diagonal (row − column) or a rising one (row + column).
These are the four *families* of lines. A *pin* is a queen that must stay. A cell is *open* if it is
not blocked and shares no line with a pin. A *placement* is a set of queens, no two on one line.
A *mask* is a set of lines, most often columns, as the bits of an integer.
Cells and placements are K×2 arrays of rows and columns.
"""
