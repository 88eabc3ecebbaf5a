"""The list of puzzles. It imports nothing, so that a puzzle costs nothing until it is asked for.

For each name there is a package `damero.puzzles.NAME` with its record in `front/record.py`, a
public module `damero.NAME`, and a module of words `puzzles/NAME.py` in each language's folder.
"""

# In the order of the help and of the page's tabs.
PUZZLES = [
    "queens",
    "knight",
    "magic",
    "regions",
]
