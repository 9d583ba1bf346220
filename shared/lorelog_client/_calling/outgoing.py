"""Turns a call into an HTTP request."""

import os
import ssl
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Self
from uuid import uuid4

import httpx
import msgspec

from lorelog_client._calling.route import Route
from lorelog_client.errors import Invalid, LorelogError, Unauthenticated

Fields = Mapping[str, Any]
CONNECT_SECONDS = 10


@dataclass(frozen=True)
class Options:
    url: str
    key: str = field(repr=False)
    space: str | None
    timeout: float
    retries: int
    idempotency_key: str | None = None

    @classmethod
    def of(cls, url: str | None, key: str | None, space: str | None, timeout: float, retries: int) -> Self:
        url = _given_or_set(url, "url", "LORELOG_URL").rstrip("/")
        key = _given_or_set(key, "key", "LORELOG_API_KEY")
        if not _is_address(url):
            raise LorelogError(f"{url!r} is not a server's URL, such as http://127.0.0.1:8420.")
        if not (key.isascii() and key.isprintable()):
            raise Unauthenticated(401, "The API key holds characters that no key has. It starts with lore_.")
        return cls(url, key, space, timeout, retries)

    def pool_settings(self) -> dict[str, Any]:
        plain = httpx.URL(self.url).scheme == "http"
        return {
            # A request to this machine must not take its key through a proxy.
            "mounts": dict.fromkeys(("all://127.0.0.1", "all://localhost", "all://[::1]")),
            # Loading the certificates is slow, so plain HTTP gets a context that trusts no one.
            "verify": ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT) if plain else True,
        }

    def call(self, route: Route, fields: Fields) -> httpx.Request:
        path, rest = route.split(fields)
        if route.method in ("GET", "DELETE"):
            return self.request(route.method, path, query=rest)
        return self.request(route.method, path, body=rest)

    def upload(self, route: Route, fields: Fields, content: Any, size: int | None) -> httpx.Request:
        headers = {"Content-Type": "application/octet-stream"}
        # Only the caller's own: a replayed report has lost its bad rows, and a repeat adds no copies anyway.
        if self.idempotency_key:
            headers["Idempotency-Key"] = self.idempotency_key
        if size is not None:
            headers["Content-Length"] = str(size)
        # The server may take minutes to check a large file before its first report.
        query = {**fields, "progress": True}
        return self._built(route.method, route.path, query, content, headers, patience=None)

    def request(
        self,
        method: str,
        path: str,
        body: Fields | None = None,
        query: Fields | None = None,
        accept: str | None = None,
    ) -> httpx.Request:
        """Made once and sent on every attempt, so a write's retries share its idempotency key."""
        headers = {"Accept": accept} if accept else {}
        if method != "GET":
            headers["Idempotency-Key"] = self.idempotency_key or uuid4().hex
        if body is not None:
            headers["Content-Type"] = "application/json"
        content = None if body is None else _json(body)
        return self._built(method, path, query or {}, content, headers, self.timeout)

    def _built(
        self,
        method: str,
        path: str,
        query: Fields,
        content: Any,
        headers: dict[str, str],
        patience: float | None,
    ) -> httpx.Request:
        # The space goes in the query because a header can't carry every name.
        given = {"space": self.space, **query}
        timeout = httpx.Timeout(patience, connect=min(self.timeout, CONNECT_SECONDS))
        return httpx.Request(
            method,
            self.url + path,
            params={name: _as_text(name, value) for name, value in given.items() if value is not None},
            content=content,
            headers={"Authorization": f"Bearer {self.key}", "User-Agent": "lorelog-client", **headers},
            extensions={"timeout": timeout.as_dict()},
        )


def _given_or_set(value: str | None, name: str, variable: str) -> str:
    if not (value := (os.environ.get(variable, "") if value is None else value).strip()):
        raise LorelogError(f"Give `{name}`, or set {variable}.")
    return value


def _is_address(url: str) -> bool:
    try:
        parsed = httpx.URL(url)
    except (httpx.InvalidURL, UnicodeError):
        return False
    return parsed.scheme in ("http", "https") and bool(parsed.host) and (parsed.port or 0) < 2**16


def _json(fields: Fields) -> bytes:
    return msgspec.json.encode({name: msgspec.Raw(_encoded(name, value)) for name, value in fields.items()})


def _as_text(name: str, value: object) -> str:
    """A list goes as JSON, in which a comma stays inside its item."""
    encoded = _encoded(name, value)
    return msgspec.json.decode(encoded, type=str) if encoded.startswith(b'"') else encoded.decode()


def _encoded(name: str, value: object) -> bytes:
    try:
        return msgspec.json.encode(value, enc_hook=_as_plain)
    except UnicodeEncodeError:
        raise Invalid(400, f"`{name}` is not valid Unicode text: it holds a lone surrogate.") from None
    except TypeError as error:
        raise TypeError(f"`{name}` can't be sent as JSON. {error}") from None


def _as_plain(value: object) -> object:
    """The SDKs of OpenAI and Anthropic reply with pydantic models, which people put in their message lists."""
    if hasattr(value, "model_dump"):
        return value.model_dump(mode="json")
    # LangChain gives a message's text as a subclass.
    if isinstance(value, str):
        return "".join(value)
    raise TypeError(f"Objects of type {type(value).__name__} are not supported.")
