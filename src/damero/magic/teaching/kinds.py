"""The names of an exercise's kinds of number."""

WHOLE_NUMBERS, NEGATIVE, DECIMAL, FRACTION, NORMAL = KINDS = (
    "whole",
    "negative",
    "decimal",
    "fraction",
    "normal",
)
