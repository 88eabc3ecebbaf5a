"""The page as static files, in which Python runs in the visitor's browser.

| Module | Job |
|---|---|
| `site` | The entry point, which writes the files into a folder and harms no others |
| `runtime` | Fetch Pyodide and the pinned wheels, add damero, and compile the bytecode |
| `assembly` | Lay out every file of the site, in memory |
| `archives` | Files in memory, from and to folders, ZIP files and tar files |
| `node/` | The scripts that `runtime` runs under Node.js |
"""
