"""The command line.

| Module | Job |
|---|---|
| `process`, `startup`, `main` | The entry point: guard against Ctrl-C, and settle the language |
| `commands` | The types in which a puzzle's `commands.py` declares its commands and options |
| `root`, `building`, `grammar` | Turn those into click's commands, with translated help |
| `running`, `batch` | Call a command's function, once or for each of several files |
| `protection` | The files that `--out` refuses to replace |
| `output`, `terminal`, `streams`, `progress`, `keyboard` | Print, show progress, and ask |
| `failures`, `errors`, `exits` | What an answer or an exception means for the exit code |
"""

import os

# damero does no linear algebra, and NumPy's idle threads for it would spin on the cores at start.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
