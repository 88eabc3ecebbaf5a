"""The classical constructions. Each has `covers(order)`, `build(order)` and `steps(order)`."""
