"""The `lorelog` command."""
