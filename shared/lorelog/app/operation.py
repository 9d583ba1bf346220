"""An operation is a request type, a reply type and one function. Every adapter calls it through `Core.run`.

The function takes the call and the request. Its keyword-only parameters name the other parts of `Core` that it needs.
"""

from collections.abc import AsyncGenerator, Awaitable, Callable
from dataclasses import dataclass, replace
from functools import partial
from inspect import Parameter, signature
from typing import Any, get_args, get_type_hints

from lorelog.app.arguments import parse
from lorelog.app.call import Call
from lorelog.domain.secrets import screen
from lorelog.runtime.aside import aside, size_of
from lorelog.stores.eventlog.append import Append
from lorelog.stores.postgres import retrying
from lorelog.telemetry.metrics import count_degraded
from lorelog_client.wire.accounts import KeyScope

Command = Callable[[Append, Any], Awaitable[Any]]
Handler = Callable[..., Awaitable[Any]]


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
    needs: list[str]
    # Its request is text to store, to which the tenant's policy on credentials applies.
    screened: bool = False

    async def run(self, call: Call, arguments: object, stores: dict[str, Any], *, coerce: bool) -> Any:
        request: Any = parse(self.request, arguments, call.settings.limits, coerce=coerce, now=call.clock())
        notices: list[str] = []
        if self.screened:
            request, notices = await aside(size_of(request), screen, request, call.key.secrets)
            call = replace(call, screened=getattr(request, "content", None))
        if self.writes:
            # The writer repeats its own transactions. A whole write may have done more than one.
            reply = await self.handler(call, request, **stores)
        else:
            reply = await retrying(partial(self.handler, call, request, **stores))
        if notices and hasattr(reply, "notices"):
            reply.notices += notices
        if degraded := getattr(reply, "degraded", None):
            count_degraded(degraded)
        return reply


def query(function: Handler, scope: KeyScope = "read") -> Operation:
    return _operation(function, function, scope, writes=False)


def action(function: Handler, scope: KeyScope, *, screened: bool = False) -> Operation:
    """A write that does more than one append: work before or after it, or a change outside the log."""
    return replace(_operation(function, function, scope, writes=True), screened=screened)


def command(function: Command) -> Operation:
    """One append to the request's space."""

    async def handler(call: Call, request: object) -> Any:
        return await call.append(
            operation.name, request, operation.reply, lambda append: function(append, request)
        )

    operation = replace(_operation(function, handler, "write", writes=True), screened=True)
    return operation


def _operation(function: Command | Handler, handler: Handler, scope: KeyScope, *, writes: bool) -> Operation:
    _, request, *_, returned = get_type_hints(function).values()
    replies = [kind for kind in get_args(returned) or [returned] if kind is not Download]
    return Operation(
        name=function.__name__,
        scope=scope,
        writes=writes,
        request=request,
        reply=next(iter(replies), None),
        handler=handler,
        needs=needs_of(function),
    )


def needs_of(function: Handler) -> list[str]:
    return [p.name for p in signature(function).parameters.values() if p.kind is Parameter.KEYWORD_ONLY]
