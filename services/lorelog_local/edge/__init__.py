"""Qdrant Edge behind the few Qdrant REST routes that Lorelog uses."""
