"""Count a board on which every open row and column takes a queen, by the queens' colours.

Queens on unlike colours never share a diagonal. So once it is settled which rows and columns have
their queens on white, the two colours are counted apart, and their counts are multiplied. The split
is that of the programs peterallenwebb/pnqueens and SergeyChere/colorsplit-nqueens.

The parities of a cell's row and column put it in one of four *quarters*, two of each colour. Let
*a* and *b* be the even and the odd rows whose queens are white, and *c* and *d* the even and the
odd columns. Then each quarter is a small board of its own:

|           | Even columns     | Odd columns      |
|-----------|------------------|------------------|
| Even rows | white: a × c     | black: ¬a × ¬d   |
| Odd rows  | black: ¬b × ¬c   | white: b × d     |

A colour's count is the number of pairs, of a placement in each of its quarters, that share no
diagonal. One quarter's placements are *packed* as the bits of registers, and the other's are
*walked* past them.

| Module | Job |
|---|---|
| `plan` | The sets a, b, c and d, their weights under the board's symmetries, and the pieces |
| `quarters` | The cells of a colour's two quarters, and what they are expected to hold |
| `tiles` | Count one piece, by all that follow |
| `lists`, `packing` | List a quarter's placements; pack them into registers |
| `join` | The vector kernel, which has the `dense` and the `sparse` joins, and their `tables` |
"""
