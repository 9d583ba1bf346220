"""Requests and replies. REST, MCP and their schemas all derive from these types."""
