"""The three puzzles. Each has `rules`, then one module for each job or method."""
