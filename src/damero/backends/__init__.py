"""What the solvers run on: Numba and its cache, CP-SAT, threads, Dask and checkpoints."""
