"""The list of puzzles. It imports nothing, so that a puzzle costs nothing until it is asked for.

Each name is a package beside this file. CONTRIBUTING.md says what that must hold.
"""

# In the order of the help and of the page's tabs.
PUZZLES = [
    "queens",
    "knight",
    "magic",
    "regions",
]
