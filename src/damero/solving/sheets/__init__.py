"""New exercises of any puzzle: one by itself, a sheet, its versions, or a book.

| Module | Job |
|---|---|
| `options` | What `sheet` and `puzzle` take |
| `setter` | What a puzzle fills in, in its own `sheets.py` |
| `making` | Draw different exercises of the wanted sizes and levels, on all the cores |
| `copies` | The pupil's copy and the key, as paper |
| `results` | The entry points, and the results that they give |
"""
