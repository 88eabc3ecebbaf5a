"""What the three puzzles share: boards, cells, notes, steps, time and limits."""
