"""The tours of a first course, written to be read and compared rather than to be fast."""
