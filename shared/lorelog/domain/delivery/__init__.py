"""Which memories arrive unasked, and how they are put."""
