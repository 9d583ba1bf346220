"""Makes a sync and an async method from one declaration. Both take the request type's fields as keywords."""

import inspect
from collections.abc import AsyncGenerator, Callable, Coroutine, Generator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Concatenate, Generic, ParamSpec, TypeVar, overload

from lorelog_client._calling.files import Source
from lorelog_client._calling.route import HttpMethod, Route

if TYPE_CHECKING:
    from lorelog_client.async_client import AsyncClient, AsyncDownload
    from lorelog_client.client import Client, Download

P = ParamSpec("P")
R = TypeVar("R")
Sync = TypeVar("Sync")
Async = TypeVar("Async")
C = TypeVar("C", bound=type)


@dataclass(frozen=True)
class Method(Generic[P, Sync, Async]):
    route: Route
    # The method of either client that carries it out, and what that takes before the fields.
    runner: str
    leading: tuple[str, ...] = ()

    if TYPE_CHECKING:
        # What `with_methods` puts in its place, as a type checker can follow it.
        @overload
        def __get__(self, client: "Client", owner: type) -> Callable[P, Sync]: ...
        @overload
        def __get__(self, client: "AsyncClient", owner: type) -> Callable[P, Async]: ...
        def __get__(self, client: object, owner: type) -> object: ...


def call(
    method: HttpMethod, path: str, request: Callable[P, object], reply: type[R], *, repeatable: bool = True
) -> Method[P, R, Coroutine[Any, Any, R]]:
    return Method(Route(method, path, request, reply, repeatable), "_call")


def upload(
    path: str, request: Callable[P, object], reply: type[R]
) -> "Method[Concatenate[Source, P], R, Coroutine[Any, Any, R]]":
    return Method(Route("POST", path, request, reply), "_upload", ("file",))


def download(path: str, request: Callable[P, object]) -> "Method[P, Download, AsyncDownload]":
    return Method(Route("GET", path, request, bytes), "_download")


def feed(
    path: str, request: Callable[P, object], event: type[R]
) -> Method[P, Generator[R, None, None], AsyncGenerator[R, None]]:
    return Method(Route("GET", path, request, event), "_follow")


def with_methods(client: C) -> C:
    """Gives the class an ordinary function for each declaration, so that `help` and mocks work too."""
    for name, method in inspect.getmembers(client, lambda member: isinstance(member, Method)):
        setattr(client, name, _function(client, name, method))
    return client


def _function(client: type, name: str, method: Method[..., Any, Any]) -> Callable[..., Any]:
    runner, route = getattr(client, method.runner), method.route
    leading = [inspect.Parameter(n, inspect.Parameter.POSITIONAL_ONLY) for n in ("self", *method.leading)]
    signature = inspect.Signature([*leading, *inspect.signature(route.request).parameters.values()])

    def blocking(self: object, /, *arguments: Any, **fields: Any) -> Any:
        try:
            if len(arguments) > len(method.leading):
                raise TypeError("fields are given as keywords")
            signature.bind(self, *arguments, **fields)
        except TypeError as error:
            known = ", ".join(list(signature.parameters)[len(leading) :]) or "none"
            raise TypeError(f"{name}(): {error}. Its fields are: {known}.") from None
        return runner(self, route, fields, *arguments)

    async def awaitable(self: object, /, *arguments: Any, **fields: Any) -> Any:
        return await blocking(self, *arguments, **fields)

    function: Any = awaitable if inspect.iscoroutinefunction(runner) else blocking
    function.__name__, function.__qualname__ = name, f"{client.__name__}.{name}"
    function.__signature__ = signature
    function.__doc__ = f"{route.method} {route.path}, which gives {route.reply.__name__}."
    return function  # type: ignore[no-any-return]
