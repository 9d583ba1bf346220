"""One POST to the server, importing as little as it can: the hook makes one around every tool call."""

import json
import socket
from collections.abc import Mapping
from contextlib import closing
from typing import Any
from urllib.parse import SplitResult, quote, urlencode, urlsplit

from lorelog_cli.workspace.target import Target


class CallFailed(Exception):
    pass


def post(
    target: Target,
    path: str,
    body: Mapping[str, Any],
    timeout: float,
    query: Mapping[str, str] | None = None,
    headers: Mapping[str, str] | None = None,
) -> dict[str, Any]:
    """The reply. A JSON-RPC error is a reply too, whatever its status. Redirects are not followed."""
    parameters = urlencode({**(query or {}), **({"space": target.space} if target.space else {})})
    try:
        url = urlsplit(target.url)
        if url.scheme not in ("http", "https") or not url.hostname:
            raise ValueError("the URL must start with http:// or https://")
        resource = quote(url.path.rstrip("/"), "/%") + path + (f"?{parameters}" if parameters else "")
        sent = {
            "Authorization": f"Bearer {target.key}",
            "Content-Type": "application/json",
            "Accept": "application/json",
            **(headers or {}),
        }
        send = _post_locally if (url.scheme, url.hostname) == ("http", "127.0.0.1") else _post_anywhere
        status, content = send(url, resource, sent, json.dumps(body).encode(), timeout)
    except (OSError, ValueError) as error:
        cause = str(error) or type(error).__name__
        raise CallFailed(f"Can't reach Lorelog at {target.url}: {cause}") from error
    try:
        reply = json.loads(content)
    except ValueError:
        reply = None
    if not isinstance(reply, dict):
        raise CallFailed(f"{target.url} answered {status}, but not as Lorelog does.")
    if status >= 300 and "jsonrpc" not in reply:
        raise CallFailed(f"Lorelog answered {status}: {reply.get('detail', 'no reason given')}")
    return reply


def _post_locally(
    url: SplitResult, resource: str, headers: dict[str, str], body: bytes, timeout: float
) -> tuple[int, bytes]:
    """As HTTP/1.0, whose reply is all that comes before the close. `http.client` would add 30 ms to a hook."""
    fields = {"Host": url.netloc, "Content-Length": str(len(body)), **headers}
    lines = [f"POST {resource} HTTP/1.0", *(f"{name}: {value}" for name, value in fields.items())]
    if not all(line.isprintable() for line in lines):
        raise ValueError("a header holds a control character")
    with socket.socket() as connection:
        connection.settimeout(timeout)
        connection.connect(("127.0.0.1", url.port or 80))
        connection.sendall("\r\n".join([*lines, "", ""]).encode() + body)
        with connection.makefile("rb") as reply:
            head, _, content = reply.read().partition(b"\r\n\r\n")
    if not head.startswith(b"HTTP/"):
        raise ConnectionError("it closed the connection without an HTTP reply")
    return int(head[9:12]), content


def _post_anywhere(
    url: SplitResult, resource: str, headers: dict[str, str], body: bytes, timeout: float
) -> tuple[int, bytes]:
    from http.client import HTTPConnection, HTTPException, HTTPSConnection

    kind = HTTPSConnection if url.scheme == "https" else HTTPConnection
    try:
        with closing(kind(url.hostname or "", url.port or kind.default_port, timeout=timeout)) as connection:
            connection.request("POST", resource, body, headers)
            response = connection.getresponse()
            return response.status, response.read()
    except HTTPException as error:
        raise ConnectionError(str(error) or type(error).__name__) from error
