"""The names of an exercise's levels, and of its kinds of number."""

EASY, MEDIUM, HARD = LEVELS = ("easy", "medium", "hard")
WHOLE_NUMBERS, NEGATIVE, DECIMAL, FRACTION, NORMAL = KINDS = (
    "whole",
    "negative",
    "decimal",
    "fraction",
    "normal",
)
