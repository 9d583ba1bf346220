"""OAuth 2.1 for MCP clients: who is asking, what was consented to, and the tokens that follow."""
