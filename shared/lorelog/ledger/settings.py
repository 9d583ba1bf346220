"""Where the ledger is, from `LORELOG_LEDGER_*`."""

import os
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

from msgspec import Struct

from lorelog.domain.errors import SetupError
from lorelog.ledger.folder import Folder
from lorelog.ledger.storage import Ledger, Storage
from lorelog.settings import Seconds, read_variables


class LedgerSettings(Struct, frozen=True, kw_only=True):
    url: str = ""
    wait_seconds: Seconds = 2.0
    # For s3://. Whichever is empty is looked for where AWS's own tools look.
    endpoint: str = ""
    region: str = ""
    access_key_id: str = ""
    secret_access_key: str = ""


PREFIX = "LORELOG_LEDGER_"
VARIABLES = [PREFIX + name.upper() for name in LedgerSettings.__struct_fields__]


def configured_ledger() -> Ledger | None:
    """With none, entries wait in the outbox until there is one."""
    return _open(tuple((name, os.environ[name]) for name in os.environ if name.startswith(PREFIX)))


@cache
def _open(given: tuple[tuple[str, str], ...]) -> Ledger | None:
    if unknown := [name for name, value in given if value and name not in VARIABLES]:
        raise SetupError(f"{unknown[0]} is not a setting. The ledger's are {', '.join(VARIABLES)}.")
    settings = read_variables(LedgerSettings, PREFIX, dict(given))
    return Ledger(_storage(settings), settings.url, settings.wait_seconds) if settings.url else None


def _storage(settings: LedgerSettings) -> Storage:
    url = settings.url
    if url.startswith("/"):
        return Folder(Path(url))
    if url.startswith("file:///"):
        return Folder(Path(unquote(url.removeprefix("file://"))))
    # With an @ it would hold a password, and the URL gets printed.
    if url.startswith("s3://") and "@" not in url and "[" not in url and urlsplit(url).netloc:
        from lorelog.ledger.bucket import Bucket  # only those who use S3 load its client

        return Bucket(settings)
    raise SetupError(
        "LORELOG_LEDGER_URL must be a folder's absolute path, file:///path or s3://bucket/prefix."
    )
