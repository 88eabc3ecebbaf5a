"""What makes the puzzles fast: compiled kernels, vector lanes, and jobs cut into pieces."""
