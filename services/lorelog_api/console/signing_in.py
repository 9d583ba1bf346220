"""Exchanges an API key for a cookie, so that the browser never keeps the key."""

from contextlib import suppress

from litestar.handlers import HTTPRouteHandler

from lorelog.app.core import Core
from lorelog.auth.credentials import authenticate, drop_token, issue_token
from lorelog.domain.errors import Forbidden, Refusal, Unauthenticated
from lorelog.stores.postgres import Role
from lorelog_api.console import cookies
from lorelog_api.console.forgery import csrf_token, is_csrf_token
from lorelog_api.console.forms import fields_of
from lorelog_api.console.page_request import Reply, see_other, within_console
from lorelog_api.console.rendering import html
from lorelog_api.console.serving import STALE, guarded
from lorelog_api.console.unsent import MAX_SIGN_IN_BYTES, carried_by
from lorelog_api.incoming import Incoming, address_of, query_of
from lorelog_api.oauth.parameters import read_small_body


def sign_in_handlers(core: Core) -> list[HTTPRouteHandler]:
    async def ask(request: Incoming) -> Reply:
        return html("sign_in.html", None, next=within_console(query_of(request).get("next", [""])[-1]))

    async def enter(request: Incoming) -> Reply:
        form = fields_of(await read_small_body(request, MAX_SIGN_IN_BYTES))
        wanted, unsent = within_console(form.get("next", "")), carried_by(form)
        try:
            key = await core.sign_in.tenant(Role.QUERY, form.get("key", "").strip(), address_of(request))
            key.require("read", "The console")
        except Refusal as refusal:
            return html("sign_in.html", refusal, next=wanted, unsent=unsent)
        now = core.clock()
        async with core.db.transaction(Role.WRITE, key.tenant) as tx:
            token = await issue_token(tx, key.id, cookies.AUDIENCE, now, now + cookies.TOKEN_LIFE)
        if unsent:
            return with_token(
                request, html("unsent.html", None, unsent=unsent, csrf=csrf_token(token)), token
            )
        return with_token(request, see_other(wanted or "/console"), token)

    async def leave(request: Incoming) -> Reply:
        if token := request.cookies.get(cookies.TOKEN):
            if not is_csrf_token(token, fields_of(await read_small_body(request)).get("csrf", "")):
                raise Forbidden(STALE)
            # Not `sign_in`: leaving must work past the rate limit too.
            with suppress(Unauthenticated):
                key = await authenticate(core.db, Role.QUERY, token, core.clock(), cookies.AUDIENCE)
                async with core.db.transaction(Role.WRITE, key.tenant) as tx:
                    await drop_token(tx, token)
        return with_token(request, see_other("/console/sign-in"), "")

    def with_token(request: Incoming, reply: Reply, token: str) -> Reply:
        reply.set_cookie(cookies.cookie(core.settings, request, cookies.TOKEN, token))
        return reply

    return [
        guarded(core, "GET", "/sign-in", ask),
        guarded(core, "POST", "/sign-in", enter),
        guarded(core, "POST", "/sign-out", leave),
    ]
