"""The wire types and a client for the REST API. Imports no server code."""

from lorelog_client.client import Client

__all__ = ["Client"]
