"""Counting and listing squares. `count` and `listing` choose the method."""
