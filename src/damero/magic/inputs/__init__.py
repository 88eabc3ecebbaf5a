"""What callers pass for a magic square, as the solvers take it."""
