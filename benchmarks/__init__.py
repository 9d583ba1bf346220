"""Measurements of the running product. Not tests: nothing here passes or fails."""
