"""Messages and their threads."""
