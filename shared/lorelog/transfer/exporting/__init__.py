"""Exports, read from the log a page at a time, so that they need no worker and little memory."""
