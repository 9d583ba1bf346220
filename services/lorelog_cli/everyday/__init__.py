"""The commands that call the REST API. The server checks every value."""
