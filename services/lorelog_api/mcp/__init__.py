"""MCP over streamable HTTP. Stateless, so any replica can answer any call."""
