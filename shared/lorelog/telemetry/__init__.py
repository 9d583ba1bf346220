"""Metrics and traces. Names and labels come from the code, never from a caller."""
