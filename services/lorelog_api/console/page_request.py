"""What a page is, and what it is given."""

import hashlib
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from http import HTTPStatus
from itertools import islice
from typing import Any, Literal
from urllib.parse import quote, urlencode

from litestar import Response
from litestar.response import Redirect

from lorelog.app.call import Call
from lorelog.app.core import Core
from lorelog.auth.keys import DEFAULT_SPACE
from lorelog.domain.errors import Invalid, NotFound, Refusal
from lorelog.memories.peek import MAX_IDS
from lorelog.operations import OPERATIONS
from lorelog_api.console import cookies
from lorelog_api.console.forgery import csrf_token, signed
from lorelog_api.console.rendering import html
from lorelog_api.incoming import Incoming
from lorelog_client.wire.accounts import KeyScope
from lorelog_client.wire.memories import MemoryRecord

Reply = Response[Any]


@dataclass(frozen=True, kw_only=True)
class PageRequest:
    core: Core
    call: Call
    request: Incoming
    token: str
    query: dict[str, str]
    form: dict[str, str]

    @property
    def id(self) -> str:
        """The one in the path."""
        return str(self.request.path_params["id"])

    @cached_property
    def csrf(self) -> str:
        return csrf_token(self.token)

    @property
    def sent_csrf(self) -> str:
        return self.form.get("csrf") or self.request.headers.get("lorelog-csrf", "")

    @property
    def wants_part(self) -> bool:
        """A script is asking for the part of the page that it replaces."""
        return "lorelog-part" in self.request.headers

    def may(self, scope: KeyScope) -> bool:
        return scope in self.call.key.scopes

    def asked(self, *names: str) -> dict[str, str]:
        """Those of the query's fields that are not blank."""
        return {name: self.query[name] for name in names if self.query.get(name, "").strip()}

    def number(self, name: str) -> int:
        """One that the page put in its form."""
        try:
            return int(self.form.get(name, ""))
        except ValueError:
            raise Invalid(f"`{name}` must be a whole number. Reload the page and try again.") from None

    async def run(self, operation: str, /, **arguments: object) -> Any:
        call = self.call
        if self.form:
            # The same request from the same page is a repeat, and gets the first one's reply.
            seed = signed(self.token, "seed", self.sent_csrf, operation, arguments)
            call = replace(call, seed=seed, idempotency_key=hashlib.sha256(seed).hexdigest())
        # A query string's types are inferred. What someone typed into a form is taken as it stands.
        return await self.core.run(OPERATIONS[operation], call, arguments, coerce=not self.form)

    async def peek(self, as_of: str | int | None = None, memory_id: str | None = None) -> MemoryRecord:
        """Reads the memory in the path, or another, without counting an access."""
        memory_id = memory_id or self.id
        found: list[MemoryRecord] = (await self.run("peek_memories", ids=[memory_id], as_of=as_of)).results
        if not found:
            when = " at that time" if as_of else ""
            raise NotFound(f"The memory {memory_id} was not found in this space{when}.")
        return found[0]

    async def peek_all(self, ids: Iterable[str | None]) -> dict[str, MemoryRecord]:
        """Those that are memories."""
        found: dict[str, MemoryRecord] = {}
        wanted = iter(dict.fromkeys(filter(None, ids)))
        while some := list(islice(wanted, MAX_IDS)):
            found |= {each.id: each for each in (await self.run("peek_memories", ids=some)).results}
        return found

    async def key_names(self) -> dict[str, str]:
        """Only an admin may learn what other keys are called."""
        if not self.may("admin"):
            return {self.call.key.id: "this key"}
        return {key.id: key.name for key in (await self.run("list_keys", status="all", limit=500)).results}

    def url(self, /, *path: str, **query: object) -> str:
        """Every address names its space, so that two tabs can show two."""
        query = {"space": self.call.space} | query
        if query["space"] == (self.call.key.space or DEFAULT_SPACE):
            del query["space"]
        given = {name: value for name, value in query.items() if value not in (None, "")}
        route = "/".join(["/console", *(quote(part, safe="", errors="replace") for part in path)])
        return f"{route}?{urlencode(given, errors='replace')}" if given else route

    def here(self, **changes: object) -> str:
        return self.url(*self.request.scope["path"].split("/")[2:], **(self.query | changes))

    def show(self, template: str, /, error: Refusal | None = None, **context: object) -> Reply:
        flash = None if self.wants_part else cookies.read_flash(self.request)
        reply = html(template, error, page=self, now=self.call.clock(), flash=flash, **context)
        if flash:
            self.set_cookie(reply, cookies.FLASH, "")
        return reply

    @property
    def back(self) -> str | None:
        """The page that sent the visitor here, and wants them back."""
        return within_console(self.form.get("back") or self.query.get("back", ""))

    def done(self, url: str, *messages: str, undo: cookies.Undo | None = None) -> Reply:
        """Goes back to the page that the form names, or else on to `url`."""
        reply = see_other(self.back or url)
        self.set_cookie(reply, cookies.FLASH, cookies.pack_flash(cookies.Flash(list(messages), undo)))
        return reply

    def set_cookie(self, reply: Reply, name: str, value: str) -> None:
        reply.set_cookie(cookies.cookie(self.call.settings, self.request, name, value))


@dataclass(frozen=True)
class PageRoute:
    method: Literal["GET", "POST"]
    path: str
    # Checked before anything is shown. Each operation checks its own as well.
    scope: KeyScope
    serve: Callable[[PageRequest], Awaitable[Reply]]
    # The body is a file, so the CSRF token comes in a header.
    uploads: bool = False


def see_other(url: str) -> Reply:
    return Redirect(url, status_code=HTTPStatus.SEE_OTHER.value)


def within_console(url: str) -> str | None:
    own = url.partition("?")[0] == "/console" or url.startswith("/console/")
    plain = url.isascii() and url.isprintable() and not any(odd in url.partition("?")[0] for odd in "\\.")
    return url if own and plain else None
