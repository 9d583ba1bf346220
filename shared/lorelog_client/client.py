"""Calls to the REST API."""

import json
from collections.abc import Mapping
from typing import Any, Self

from lorelog_client.errors import ApiError, Unreachable


class Client:
    def __init__(self, url: str, key: str, space: str | None = None, timeout: float = 60) -> None:
        # Imported here so that using only the wire types stays quick.
        import httpx

        if not (key.isascii() and key.isprintable()):
            raise ApiError(401, "The API key holds characters that no key has. It starts with lore_.")
        self._url = url
        self._space = space
        self._http = httpx.Client(headers={"Authorization": f"Bearer {key}".strip()}, timeout=timeout)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._http.close()

    def call(
        self,
        method: str,
        path: str,
        body: Mapping[str, Any] | None = None,
        query: Mapping[str, Any] | None = None,
    ) -> dict[str, Any]:
        import httpx

        # The space goes in the query because a header can't carry every name.
        params = {k: v for k, v in {**(query or {}), "space": self._space}.items() if v is not None}
        try:
            response = self._http.request(
                method,
                self._url.rstrip("/") + path,
                params=params,
                content=None if body is None else json.dumps(body),
                headers={"Content-Type": "application/json"},
            )
        except (httpx.RequestError, httpx.InvalidURL) as error:
            cause = str(error) or type(error).__name__
            raise Unreachable(f"Can't reach Lorelog at {self._url}: {cause}") from error
        try:
            reply = response.json()
        except ValueError:
            reply = None
        if not isinstance(reply, dict):
            detail = f"{self._url} answered {response.status_code}, but not as Lorelog does."
            raise ApiError(response.status_code, detail)
        if not response.is_success:
            raise ApiError(response.status_code, str(reply.get("detail", response.reason_phrase)))
        return reply
