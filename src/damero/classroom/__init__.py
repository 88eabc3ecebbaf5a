"""Students' programs: build one, run it on each case, read what it prints, and mark it.

| Module | Job |
|---|---|
| `judge` | From the options to the marks of one program, or of several |
| `programs`, `processes`, `process_tree` | Build a program, and run it within bounds |
| `printed`, `yes_or_no` | Tell its answer from its prompts |
| `assignment`, `trials` | A puzzle's cases and mistakes, and how a program fares with them |
| `marks`, `feedback`, `platforms` | The score, and its words for people and for other graders |
| `examples` | The model programs |
"""
