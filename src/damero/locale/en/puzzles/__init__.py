"""The words of each puzzle, in a module with its name."""
