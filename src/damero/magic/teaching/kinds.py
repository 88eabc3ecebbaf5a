"""The names of an exercise's kinds of number. The command line needs them at start-up."""

WHOLE_NUMBERS, NEGATIVE, DECIMAL, FRACTION, NORMAL = KINDS = (
    "whole",
    "negative",
    "decimal",
    "fraction",
    "normal",
)
