"""Counting tours, by `count` and its `sweep`; and listing them, by `listing` and its `walk`."""
