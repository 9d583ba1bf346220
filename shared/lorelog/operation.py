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


def command(function: Command, together: Commands | None = None) -> Operation:
    """One append to the request's space. With `together`, calls that wait for it at once share one."""

    async def handler(call: Call, request: msgspec.Struct) -> Any:
        assert operation.reply is not None
        request, notices = screen(request, call.key.secrets)
        if together:
            decide = partial(once, name=operation.name, reply_type=operation.reply, commands=together)
            write = Write(request, call.idempotency_key)
            reply = await call.core.writer.run_together(
                call.author, call.space, operation.name, write, decide
            )
        else:
            reply = await append_once(call, operation.name, request, operation.reply, function)
        if hasattr(reply, "notices"):
            reply.notices += notices
        return reply

    operation = _operation(function, handler, "write", writes=True)
    return operation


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
