"""What the puzzles share: boards, cells, notes, steps, time and limits."""
