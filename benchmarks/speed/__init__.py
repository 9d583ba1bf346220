"""How fast the running product is. docs/speed.md has the method."""
