"""The solvers for coloured regions, and the generator of new puzzles."""
