"""The wire types, and clients for the REST API. Imports no server code."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from lorelog_client.async_client import AsyncClient
    from lorelog_client.client import Client
else:

    def __getattr__(name):
        """Loaded on first use, so that importing only the wire types or the errors stays quick."""
        modules = {"AsyncClient": "async_client", "Client": "client"}
        if name not in modules:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{modules[name]}"), name)


__all__ = ["AsyncClient", "Client"]
