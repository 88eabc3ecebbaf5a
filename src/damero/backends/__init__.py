"""What the solvers run on: Numba and its cache, CP-SAT, threads, Dask and checkpoints.

| Module | Job |
|---|---|
| `kernels`, `policy` | A hot loop, and the rule by which it runs plain or compiled |
| `primitives`, `bits`, `rng`, `lanes` | What a kernel may call |
| `compiler`, `inlining`, `vectors` | Numba's side of those |
| `cache`, `preparing` | Where builds are kept, and making them ahead of time |
| `optional` | Load Numba, CP-SAT or Dask when it is first wanted, or say that it is missing |
| `cpsat`, `cluster` | The only modules that import OR-Tools and Dask |
| `workers` | Threads, and the stop flag by which a time limit or Ctrl-C reaches them |
| `processes` | Spread plain Python over the cores |
| `jobs`, `checkpoint` | A count in numbered pieces, and the file from which it resumes |
| `memory`, `atomic` | Refuse a job that would not fit, and write a file whole or not at all |
"""
