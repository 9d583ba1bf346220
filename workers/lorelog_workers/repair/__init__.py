"""Inspecting, mending, backing up and restoring the stores. docs/repair.md describes the commands."""
