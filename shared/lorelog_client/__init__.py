"""The wire types and a client for the REST API. Imports no server code."""
