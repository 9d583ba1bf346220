"""A ledger in an S3-compatible store."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any

from obstore.exceptions import BaseError
from obstore.store import S3Store

from lorelog.config.settings import LedgerSettings
from lorelog.domain.errors import SetupError, Unavailable

REQUEST = timedelta(seconds=20)
_CREDENTIALS = (
    "AWS_ACCESS_KEY_ID",
    "AWS_WEB_IDENTITY_TOKEN_FILE",
    "AWS_CONTAINER_CREDENTIALS_RELATIVE_URI",
    "AWS_CONTAINER_CREDENTIALS_FULL_URI",
)


class Bucket:
    def __init__(self, settings: LedgerSettings) -> None:
        self._url = settings.url
        _require_what_obstore_reads(settings)
        names = ("endpoint", "region", "access_key_id", "secret_access_key")
        given: dict[str, Any] = {name: value for name in names if (value := getattr(settings, name))}
        try:
            self._store = S3Store.from_url(
                settings.url,
                client_options={"allow_http": settings.endpoint.startswith("http://"), "timeout": REQUEST},
                # Few, since the outbox keeps what fails.
                retry_config={"max_retries": 2, "retry_timeout": REQUEST},
                **given,
            )
        except (BaseError, ValueError) as error:
            raise SetupError(f"LORELOG_LEDGER_URL can't be used: {_cause(error)}") from None

    async def put(self, name: str, content: bytes) -> None:
        with self._outages_refused():
            await self._store.put_async(name, content)

    async def get(self, name: str) -> bytes:
        with self._outages_refused():
            return bytes(await (await self._store.get_async(name)).bytes_async())

    async def names(self, folder: str, most: int | None = None, after: str = "") -> list[str]:
        names: list[str] = []
        with self._outages_refused():
            async for listed in self._store.list(folder, offset=after or None):
                names += [each["path"] for each in listed]
                if most is not None and len(names) >= most:
                    break
        return names[:most]

    @contextmanager
    def _outages_refused(self) -> Iterator[None]:
        try:
            yield
        except (BaseError, OSError) as error:
            raise Unavailable(f"The ledger at {self._url} can't be used: {_cause(error)}") from error


def _require_what_obstore_reads(settings: LedgerSettings) -> None:
    """It reads AWS's variables but not `~/.aws`. Left to its defaults, every write would fail after the start."""

    def is_set(*names: str) -> bool:
        return any(map(os.environ.get, names))

    profiles = os.environ.get("AWS_SHARED_CREDENTIALS_FILE", f"{os.environ.get('HOME')}/.aws/credentials")
    has_profile = is_set("AWS_PROFILE") or os.access(profiles, os.R_OK)
    if has_profile and not (settings.access_key_id or is_set(*_CREDENTIALS)):
        raise SetupError(
            f"The ledger can't use AWS_PROFILE or {profiles}. "
            "Set LORELOG_LEDGER_ACCESS_KEY_ID and LORELOG_LEDGER_SECRET_ACCESS_KEY."
        )
    elsewhere = ("AWS_REGION", "AWS_DEFAULT_REGION", "AWS_ENDPOINT", "AWS_ENDPOINT_URL")
    if not (settings.region or settings.endpoint or is_set(*elsewhere)):
        raise SetupError("Set LORELOG_LEDGER_REGION to the region of the ledger's bucket.")


def _cause(error: Exception) -> str:
    """Without the client's dump of its own state, which follows."""
    return " ".join(str(error).partition("Debug source")[0].split())[:400]
