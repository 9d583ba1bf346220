"""One POST to the server. `http.client` loads in a fraction of the time that httpx takes."""

import json
from collections.abc import Mapping
from contextlib import closing
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from typing import Any
from urllib.parse import urlencode, urlsplit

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
        kind = HTTPSConnection if url.scheme == "https" else HTTPConnection
        with closing(kind(url.hostname, url.port or kind.default_port, timeout=timeout)) as connection:
            connection.request(
                "POST",
                url.path.rstrip("/") + path + (f"?{parameters}" if parameters else ""),
                json.dumps(body).encode(),
                {
                    "Authorization": f"Bearer {target.key}",
                    "Content-Type": "application/json",
                    "Accept": "application/json",
                    **(headers or {}),
                },
            )
            response = connection.getresponse()
            content = response.read()
    except (OSError, HTTPException, ValueError) as error:
        cause = str(error) or type(error).__name__
        raise CallFailed(f"Can't reach Lorelog at {target.url}: {cause}") from error
    try:
        reply = json.loads(content)
    except ValueError:
        reply = None
    if not isinstance(reply, dict):
        raise CallFailed(f"{target.url} answered {response.status}, but not as Lorelog does.")
    if response.status >= 300 and "jsonrpc" not in reply:
        raise CallFailed(f"Lorelog answered {response.status}: {reply.get('detail', response.reason)}")
    return reply
