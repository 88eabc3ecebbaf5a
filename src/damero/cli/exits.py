"""The exit codes. Only a proof or a fault gives `NO`."""

YES = 0  # found, valid, counted or shown
NO = 1  # impossible or invalid
BAD_INPUT = 2
UNDECIDED = 3
INTERNAL_ERROR = 4  # a failure of damero or of the machine
INTERRUPTED = 130
