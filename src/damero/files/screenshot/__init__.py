"""Read a board of coloured regions from a screenshot. `detect.colours_in` is the way in.

1. `decode` turns a picture's bytes into pixels.
2. `edges` finds the straight edges, and their connected components.
3. `lattice` fits evenly spaced lines to the edges, and finds the walls of cells on those lines.
4. `grids` finds how far each grid reaches.
5. `colours` takes each cell's background, and clusters the backgrounds into regions.
6. `margins` takes a spreadsheet's headings off, and tells whether the board is cut short.
7. `overlays` notices a box over the board, and the cell under the mouse.
8. `detect` reads or refuses each grid, and chooses the board among them.
"""
