"""Spanish."""

NAMES = ("Español", "Spanish")  # its own name for itself first
