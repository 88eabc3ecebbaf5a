"""Counting and listing tours."""
