"""How fast the running product is. docs/internals/speed.md has the method."""
