"""What every page goes through: the cookie, the forgery checks, the headers, and errors as pages."""

from collections.abc import Awaitable, Callable
from http import HTTPStatus
from urllib.parse import urlencode

import structlog
from litestar.handlers import HTTPRouteHandler

from lorelog.app.core import Core
from lorelog.auth.space_names import choose_space
from lorelog.domain.errors import Forbidden, Refusal, Unauthenticated
from lorelog.stores.postgres import Role
from lorelog_api.console import cookies
from lorelog_api.console.forgery import check_origin, is_csrf_token
from lorelog_api.console.forms import fields_of
from lorelog_api.console.page_request import PageRequest, PageRoute, Reply, see_other
from lorelog_api.console.rendering import html
from lorelog_api.console.unsent import ENDED, address_asked, read_unsent, unsent_of
from lorelog_api.incoming import Incoming, address_of, body_chunks, query_of, read_body
from lorelog_api.problems import UNEXPECTED

logger = structlog.get_logger()
STALE = "That form is from an earlier sign-in, so nothing was done."
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",
    # Addresses hold space names and queries.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Opener-Policy": "same-origin",
}


def page_handler(core: Core, route: PageRoute) -> HTTPRouteHandler:
    async def serve(request: Incoming) -> Reply:
        page = None
        try:
            page = await _admit(core, route, request)
            if route.method == "POST" and not is_csrf_token(page.token, page.sent_csrf):
                unsent = None if route.uploads else unsent_of(request, page.form)
                return page.show("unsent.html", Forbidden(STALE), unsent=unsent, csrf=page.csrf)
            page.call.key.require(route.scope, "This page")
            return await route.serve(page)
        except Unauthenticated:
            reply = await _to_sign_in(request, page)
            # Sent again, a dead token would count as another failed sign-in.
            if cookies.TOKEN in request.cookies:
                reply.set_cookie(cookies.cookie(core.settings, request, cookies.TOKEN, ""))
            return reply
        except Refusal as refusal:
            if page is None:
                raise
            return page.show("error.html", refusal)

    return guarded(core, route.method, route.path, serve)


def guarded(
    core: Core, method: str, path: str, serve: Callable[[Incoming], Awaitable[Reply]]
) -> HTTPRouteHandler:
    async def handle(request: Incoming) -> Reply:
        try:
            if method == "POST":
                check_origin(core.settings, request)
            reply = await serve(request)
        except Refusal as refusal:
            reply = html("stopped.html", refusal)
        except Exception as error:
            logger.error("request_failed", exc_info=error)
            reply = html("stopped.html", None, detail=UNEXPECTED)
            reply.status_code = HTTPStatus.INTERNAL_SERVER_ERROR
        reply.headers.update(HEADERS)
        return reply

    route = f"/console{path}"
    return HTTPRouteHandler(
        route,
        http_method="POST" if method == "POST" else "GET",
        name=f"{method} {route}",
        status_code=HTTPStatus.OK,
    )(handle)


async def _admit(core: Core, route: PageRoute, request: Incoming) -> PageRequest:
    token = request.cookies.get(cookies.TOKEN)
    if not token:
        raise Unauthenticated("Sign in first.")
    key = await core.sign_in.tenant(Role.QUERY, token, address_of(request), cookies.AUDIENCE)
    has_form = route.method == "POST" and not route.uploads
    form = fields_of(await read_body(request, core.settings.limits)) if has_form else {}
    query = {name: values[-1] for name, values in query_of(request).items()}
    call = core.call(
        key,
        await choose_space(core.db, Role.QUERY, key, query.pop("space", None) or None),
        by_model=False,
        upload=body_chunks(request) if route.uploads else None,
    )
    return PageRequest(core=core, call=call, request=request, token=token, query=query, form=form)


async def _to_sign_in(request: Incoming, page: PageRequest | None) -> Reply:
    if "lorelog-part" in request.headers:
        return html("stopped.html", Unauthenticated("You are no longer signed in. Reload the page."))
    if request.method == "POST":
        unsent = unsent_of(request, page.form if page else await read_unsent(request))
        return html("sign_in.html", Unauthenticated(ENDED), next=None, unsent=unsent)
    wanted = address_asked(request)
    return see_other("/console/sign-in" + (f"?{urlencode({'next': wanted})}" if wanted != "/console" else ""))
