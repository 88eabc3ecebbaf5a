"""Magic squares.

The *order* is the length of a side. A *line* is a row, a column or one of the two long diagonals,
and the *constant* is their common sum. A *normal* square holds 1 to order². The *natural square*
holds them in reading order, and the *complement* of a number is order² + 1 less that number.
"""
