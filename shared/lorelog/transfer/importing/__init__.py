"""Putting rows into the log, in short transactions that can be repeated."""
