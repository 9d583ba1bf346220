"""A ledger in an S3-compatible store."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import TYPE_CHECKING, Any

from obstore.exceptions import BaseError
from obstore.store import S3Store

from lorelog.domain.errors import SetupError, Unavailable

if TYPE_CHECKING:
    from lorelog.ledger.settings import LedgerSettings

REQUEST = timedelta(seconds=20)


class Bucket:
    def __init__(self, settings: "LedgerSettings") -> None:
        self._url = settings.url
        if bool(settings.access_key_id) != bool(settings.secret_access_key):
            raise SetupError(
                "Set both LORELOG_LEDGER_ACCESS_KEY_ID and LORELOG_LEDGER_SECRET_ACCESS_KEY, or neither."
            )
        if settings.endpoint and not settings.endpoint.startswith(("http://", "https://")):
            raise SetupError("LORELOG_LEDGER_ENDPOINT must begin with https:// or http://.")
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

    async def names(self, folder: str, most: int | None = None) -> list[str]:
        names: list[str] = []
        with self._outages_refused():
            async for listed in self._store.list(folder):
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


def _cause(error: Exception) -> str:
    """Without the client's dump of its own state, which follows."""
    return " ".join(str(error).partition("Debug source")[0].split())[:400]
