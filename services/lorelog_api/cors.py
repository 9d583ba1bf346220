"""Lets a browser's scripts call an endpoint, and read its refusals too."""

from typing import Any, cast

from litestar import Request
from litestar.types import ASGIApp, Receive, Scope, Send
from starlette.middleware.cors import CORSMiddleware

from lorelog_api.problems import to_problem


def with_cors(app: ASGIApp) -> ASGIApp:
    """For any origin that gets this far, and never with cookies."""

    async def answering(scope: Scope, receive: Receive, send: Send) -> None:
        started = False

        async def watched(message: Any) -> None:
            nonlocal started
            started = True
            await send(message)

        try:
            await app(scope, receive, watched)
        except Exception as error:
            if started:
                raise
            # Litestar would answer outside the middleware, and so without its headers.
            request: Request[Any, Any, Any] = Request(scope)
            await to_problem(request, error).to_asgi_response(None, request)(scope, receive, send)

    middleware = CORSMiddleware(
        cast(Any, answering),
        allow_origins=["*"],
        allow_methods=["GET", "POST", "DELETE"],
        allow_headers=["*"],
        expose_headers=["WWW-Authenticate", "Retry-After"],
    )
    return cast(ASGIApp, middleware)
