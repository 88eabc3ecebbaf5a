"""Queens that do not attack one another.

A *line* is a row, a column, a descending diagonal (row − column) or a rising one (row + column).
A *pin* is a queen that must stay. A *placement* is a set of queens, no two on one line.
"""
