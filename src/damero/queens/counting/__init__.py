"""Counting and listing placements. `count` and `listing` choose the method."""
