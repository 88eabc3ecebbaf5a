"""Counting tours, by `count` and its `sweep`; and listing them, by `listing` and its `walk`.

`sampler` has a population's moves, for `--estimate`, and `drawing` has the ways of `--random`.
"""
