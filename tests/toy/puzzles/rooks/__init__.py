"""One rook in each row, and no two in a column."""
