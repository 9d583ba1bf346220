"""Reads that the console brought."""

from lorelog.operation import Operation

CONSOLE_OPERATIONS: list[Operation] = []
