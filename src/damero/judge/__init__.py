"""The autograder: build a student's program, run it on each case, read its output, and mark it.

| Module | Job |
|---|---|
| **Setting** | |
| `task` | A row of a puzzle's table of tasks, and the cases and failures that it deals in |
| `template` | What is typed to a program |
| `assignment` | A task with a teacher's options, and its cases |
| `homework` | The statement, and the graders' files |
| `examples`, `model_source` | The model programs, and how one is fitted to a template |
| **Collecting** | |
| `submissions`, `archives` | Each student's files, from folders and ZIP files |
| `projects` | Which sources make up one program |
| **Running** | |
| `runner` | Build a program, and run one case in its own folder with fixed random numbers |
| `languages` | The recipes that build and run sources, an executable or a command |
| `confinement` | The sandbox that keeps a program to its folder |
| `processes`, `process_tree` | Run one process within its limits; measure and end all it starts |
| `forking` | Start Python once, and fork it for each case |
| `support` | Code that is built into the programs, for their console and random numbers |
| **Marking** | |
| `marking` | The entry point: from the options to the marks of one program, or of a class |
| `grading` | Run one program on every case, and find how each case fails |
| `reading`, `checkers` | Find the answer in an output; hold each kind of answer to the rule |
| `mistakes` | The likely causes of failures that any puzzle's programs share |
| `lookalikes`, `usual` | Find the task that a failing program really does, of the usual ones |
| `scores`, `feedback` | The score, and its words for a student |
| `marks`, `class_marks`, `platforms` | The results, for a program, a class, and a grader |

Confinement is believed only once a probe has failed to get out. Landlock has no binding that is
both small and well kept, so its three calls go through `ctypes`. A source's calls to the console
and to chance are rewritten in a copy, which works with any linker and any Java; if the copy does
not build, the source is built as written. A case's first random draws are chosen, and not just
seeded, since seeds alone would leave a third of 64 starts untried in 64 cases.

Every command imports this file, so it imports nothing itself.
"""

PLATFORMS = ("gradescope", "vpl")  # these run the judge itself
GRADERS = (*PLATFORMS, "kattis")
EXAMPLE_LANGUAGES = {"python": "py", "c": "c", "java": "java"}  # with their files' extensions
