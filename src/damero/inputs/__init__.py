"""What callers pass, be it typed, in a file or a program's values, as the model's own types."""
