"""What all puzzles are made of: boards, cells, problems, outcomes, notes, steps and limits."""
