"""REST and MCP: thin adapters over the operations in `lorelog`."""
