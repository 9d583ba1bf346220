"""An operation is a request type, a reply type and one function. Every adapter calls it through `run`."""

from collections.abc import AsyncGenerator, Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, get_args, get_type_hints

import msgspec

from lorelog.arguments import parse
from lorelog.call import Call
from lorelog.database import Raced
from lorelog.domain.events import Erasure
from lorelog.domain.secrets import screen
from lorelog.ledger import publish
from lorelog.log.append import Append
from lorelog.log.receipts import Commands, Write, once
from lorelog.telemetry.metrics import count_degraded
from lorelog_client.wire.accounts import KeyScope

Command = Callable[[Append, Any], Awaitable[Any]]
Handler = Callable[[Call, Any], Awaitable[Any]]


@dataclass(frozen=True, slots=True)
class Download:
    """A reply that is sent as it is made. Whoever takes it must close `chunks`."""

    media_type: str
    chunks: AsyncGenerator[bytes, None]
    filename: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Operation:
    name: str
    scope: KeyScope
    # Runs under the write role, and so is served by the write side.
    writes: bool
    request: type
    # None if it only ever replies with a Download.
    reply: type | None
    handler: Handler

    async def run(self, call: Call, arguments: object, *, sloppy: bool) -> Any:
        call.key.require(self.scope, f"`{self.name}`")
        call.core.meter.count(call.key, writes=self.writes)
        request: object = parse(self.request, arguments, call.core.settings.limits, sloppy=sloppy)
        try:
            reply = await self.handler(call, request)
        except Raced:
            # The writer repeats its own transactions. A whole write may have done more than one.
            if self.writes:
                raise
            reply = await self.handler(call, request)
        if degraded := getattr(reply, "degraded", None):
            count_degraded(degraded)
        return reply


def query(function: Handler, scope: KeyScope = "read") -> Operation:
    return _operation(function, function, scope, writes=False)


def action(function: Handler, scope: KeyScope) -> Operation:
    """A write that opens its own transactions: several appends, or a change outside the log."""
    return _operation(function, function, scope, writes=True)


def command(function: Command) -> Operation:
    """One append to the request's space."""

    async def handler(call: Call, request: object) -> Any:
        assert operation.reply is not None
        return await append_once(call, operation.name, request, operation.reply, function)

    operation = _operation(function, _screened(handler), "write", writes=True)
    return operation


def group_command(function: Commands) -> Operation:
    """Calls that wait at once share an append. `function` takes and gives lists, and must erase nothing."""
    _, [request_type], [reply_type] = map(get_args, get_type_hints(function).values())
    name = function.__name__
    decide = partial(once, name=name, reply_type=reply_type, commands=function)

    async def handler(call: Call, request: object) -> Any:
        write = Write(request, call.idempotency_key)
        return await call.core.writer.run_together(call.author, call.space, name, write, decide)

    return Operation(
        name=name,
        scope="write",
        writes=True,
        request=request_type,
        reply=reply_type,
        handler=_screened(handler),
    )


def _screened(handler: Handler) -> Handler:
    async def screening(call: Call, request: msgspec.Struct) -> Any:
        request, notices = screen(request, call.key.secrets)
        reply = await handler(call, request)
        if hasattr(reply, "notices"):
            reply.notices += notices
        return reply

    return screening


async def append_once(call: Call, name: str, request: object, reply: type, function: Command) -> Any:
    """Honours the call's idempotency key, and has an erasure in the ledger before it returns."""

    async def alone(append: Append, _: object) -> list[Any]:
        return [await function(append, request)]

    async def decide(append: Append) -> tuple[Any, bool]:
        [result] = await once(append, [Write(request, call.idempotency_key)], name, reply, alone)
        return result, any(isinstance(recorded.event, Erasure) for recorded in append.recorded)

    result, erased = await call.core.writer.run(call.author, call.space, decide)
    if erased:
        await publish(call.core)
    return result


def _operation(function: Command | Handler, handler: Handler, scope: KeyScope, *, writes: bool) -> Operation:
    _, request, returned = get_type_hints(function).values()
    replies = [kind for kind in get_args(returned) or [returned] if kind is not Download]
    return Operation(
        name=function.__name__,
        scope=scope,
        writes=writes,
        request=request,
        reply=next(iter(replies), None),
        handler=handler,
    )
