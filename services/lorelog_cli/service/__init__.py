"""The operator's commands: running the service, its tenants, and repairs."""
