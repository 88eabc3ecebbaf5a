"""Files in and out.

- `read` turns text, JSON, arrays and workbooks into boards, cells and grids.
- `screenshot` finds a board of coloured regions in a picture.
- `write` saves a `report.Report` in the format that a file's extension names.
"""
