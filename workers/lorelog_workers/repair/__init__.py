"""Inspecting, mending, backing up and restoring the stores. docs/operating/repair.md describes the commands."""
