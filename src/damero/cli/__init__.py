"""The command line."""

import os

# damero does no linear algebra, and NumPy's idle threads for it would spin on the cores at start.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
