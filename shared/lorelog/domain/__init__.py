"""Events, deciders and ranking arithmetic. Nothing here does I/O or reads a clock."""
