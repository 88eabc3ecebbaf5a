"""The solvers that place queens. `portfolio` chooses among them."""
