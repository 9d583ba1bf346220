"""The core of Lorelog: its operations, and the stores they use."""
