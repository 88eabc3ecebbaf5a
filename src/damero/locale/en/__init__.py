"""English."""

NAMES = ("English",)  # its own name for itself first
