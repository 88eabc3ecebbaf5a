"""The solvers for tours and routes. `portfolio` chooses among those for tours."""
