"""Students' programs: build one, run it on each case, read what it prints, and mark it.

| Module | Job |
|---|---|
| `judge` | From the options to the marks of one program, or of several |
| `sitting` | Build each program, and run each case in a folder of its own |
| `languages`, `run_command` | What builds and runs a source, an executable or a command |
| `confinement` | Keep it to that folder |
| `processes`, `process_tree` | Run it within its bounds of time and memory |
| `keyboard`, `chance`, `support` | Its input, its random numbers, and code to give it those |
| `printed`, `yes_or_no` | Tell its answer from its prompts |
| `assignment`, `trials` | A puzzle's cases and mistakes, and how a program fares with them |
| `marks`, `feedback`, `platforms` | The score, and its words for people and for other graders |
| `examples` | The model programs |
"""

PLATFORMS = ("gradescope", "vpl")
EXAMPLE_LANGUAGES = {"python": "py", "c": "c", "java": "java"}  # with their files' extensions
