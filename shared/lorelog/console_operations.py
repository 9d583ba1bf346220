"""Reads that the console brought."""

from lorelog.operation import Operation, query
from lorelog.queries import activity, growth, peek, tidying

CONSOLE_OPERATIONS: list[Operation] = [
    query(peek.peek_memories),
    query(growth.memory_growth),
    query(tidying.faded_memories),
    query(tidying.near_duplicates),
    query(activity.recent_activity),
    query(activity.list_sessions),
]
