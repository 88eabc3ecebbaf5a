"""The autograder: build a student's program, run it on each case, read its output, and mark it.

| Module | Job |
|---|---|
| `marking` | The entry point: from the options to the marks of one program, or of a class |
| `assignment` | What a puzzle's `tasks.py` supplies: cases, a checker and the usual mistakes |
| `grading` | Run one program on every case, and find how each case fails |
| `runner` | Build a program, and run one case in its own folder with fixed random numbers |
| `languages` | The recipes that build and run a source, an executable or a command |
| `confinement` | The sandbox that keeps a program to its folder |
| `processes` | Run one process within its limits of time, memory and output |
| `support` | Code that is built into the programs, for their console and random numbers |
| `output` | Tell a program's answer from its prompts, and a yes from a no |
| `marks`, `feedback`, `platforms` | The score, its words for a student, and for Gradescope or VPL |
| `examples` | The model programs |

Confinement is believed only once a probe has failed to get out. Landlock has no binding that is
both small and well kept, so its three calls go through `ctypes`. A source's calls to the console
and to chance are rewritten in a copy, which works with any linker and any Java; if the copy does
not build, the source is built as written. A case's first random draws are chosen, and not just
seeded, since seeds alone would leave a third of 64 starts untried in 64 cases.

Every command imports this file, so it imports nothing itself.
"""

PLATFORMS = ("gradescope", "vpl")
EXAMPLE_LANGUAGES = {"python": "py", "c": "c", "java": "java"}  # with their files' extensions
