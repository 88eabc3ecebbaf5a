"""Magic squares.

The *order* is the length of a side. A *line* is a row, a column or one of the two long diagonals,
and the *constant* is their common sum. Lines are numbered from 0: the rows, then the columns, then
the *descending* diagonal, from the top left, and last the *rising* one.

A *normal* square holds 1 to order². The *natural square* holds them in reading order, and the
*complement* of a number is order² + 1 less that number.

A *grid* is a normal square that is not finished, with 0 in its empty cells. A *pin* is a number
that must stay in a given cell, and the *spare* numbers are those that the grid does not hold yet.
"""
