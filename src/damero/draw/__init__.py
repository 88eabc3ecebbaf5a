"""One scene, and a painter for each medium."""
