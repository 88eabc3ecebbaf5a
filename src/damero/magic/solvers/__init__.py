"""The solvers that complete a square of known numbers. `portfolio` chooses among them."""
