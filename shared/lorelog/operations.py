"""Every operation, defined once: a request type, a reply type and one function. All adapters call these."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, get_type_hints

import msgspec

from lorelog.accounts.keys import KeyScope
from lorelog.arguments import parse
from lorelog.call import Call
from lorelog.commands import arcs as arc_commands
from lorelog.commands import edit, forget, remember
from lorelog.commands import insights as insight_commands
from lorelog.commands import notes as note_commands
from lorelog.commands import sessions as session_commands
from lorelog.log.append import Append
from lorelog.log.receipts import once
from lorelog.queries import (
    arcs,
    context,
    graph,
    guide,
    insights,
    listing,
    memory,
    notes,
    recall,
    related,
    search,
    sessions,
    stats,
)

Command = Callable[[Append, Any], Awaitable[Any]]
Query = Callable[[Call, Any], Awaitable[Any]]

COMMANDS: list[Command] = [
    remember.remember,
    remember.remember_batch,
    edit.update_memory,
    edit.pin_memory,
    edit.reinstate_memory,
    forget.forget,
    insight_commands.record_insight,
    note_commands.save_note,
    session_commands.start_session,
    session_commands.update_session,
    session_commands.promote_session,
    session_commands.end_session,
    arc_commands.report_command,
    arc_commands.distill,
]
QUERIES: list[Query] = [
    recall.recall,
    search.search_memories,
    listing.list_memories,
    memory.get_memory,
    memory.memory_history,
    related.related_memories,
    graph.space_graph,
    stats.my_memory_stats,
    insights.my_insights,
    notes.get_note,
    notes.my_notes,
    sessions.my_sessions,
    sessions.resume_session,
    context.deliver_context,
    arcs.my_arcs,
    guide.getting_started,
]


@dataclass(frozen=True, slots=True)
class Operation:
    name: str
    scope: KeyScope
    request: type
    reply: type
    function: Callable[..., Awaitable[Any]]

    async def run(self, call: Call, arguments: object, *, sloppy: bool) -> Any:
        call.key.require(self.scope, f"`{self.name}`")
        request: Any = parse(self.request, arguments, call.core.settings.limits, sloppy=sloppy)
        if self.scope == "read":
            return await self.function(call, request)
        return await call.core.writer.run(call.author, call.space, partial(self._command, call, request))

    async def _command(self, call: Call, request: object, append: Append) -> Any:
        command = partial(self.function, append, request)
        if call.idempotency_key is None:
            return await command()
        identity = msgspec.json.encode([self.name, request], order="deterministic")
        return await once(append, call.idempotency_key, identity, self.reply, command)


def _operation(function: Command | Query, scope: KeyScope) -> Operation:
    _, request, reply = get_type_hints(function).values()
    return Operation(function.__name__, scope, request, reply, function)


OPERATIONS = {
    **{command.__name__: _operation(command, "write") for command in COMMANDS},
    **{query.__name__: _operation(query, "read") for query in QUERIES},
}
