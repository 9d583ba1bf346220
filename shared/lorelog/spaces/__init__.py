"""Whole spaces, and erasing many things at once."""
