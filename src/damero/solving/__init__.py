"""What every puzzle is made from: its record, its arguments, its results and its page position."""
