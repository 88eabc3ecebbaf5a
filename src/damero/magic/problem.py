"""Magic squares.

The *order* is the length of a side. A *line* is a row, a column or one of the two long diagonals,
and the *constant* is their common sum. Lines are numbered from 0: the rows, then the columns, then
the *descending* diagonal, from the top left, and the *rising* one.

A *pandiagonal* square has more lines: the *broken* diagonals, which wrap round the edges. So has an
*associative* one: each *pair* of cells that are opposite through the centre, which has its share of
the constant.

A *normal* square holds 1 to order². The *natural square* holds them in reading order, and the
*complement* of a number is order² + 1 less that number.

A *grid* is a square of a known set of numbers that is not finished, with 0 in its empty cells. A
*pin* is a number that must stay in a given cell, and the *spare* numbers are those that the grid
does not hold yet. An *exercise* is an unfinished square whose numbers may be any.

Numbers that are not whole are whole multiples of one small *unit*, so arithmetic is in integers.
"""
