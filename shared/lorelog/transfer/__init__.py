"""Data in and out. `reading` turns files into rows, `importing` stores those, and `exporting` writes files."""
