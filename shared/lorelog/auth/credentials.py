"""The secrets that present a key: `lore_`, 160 random bits, and a checksum. Only their SHA-256 is stored."""

import hashlib
import secrets
import zlib
from datetime import datetime

from asyncpg import Record

from lorelog.auth.keys import Key, standing_key
from lorelog.domain.errors import Expired, Unauthenticated
from lorelog.stores.postgres import Database, Role, Transaction, statements

SQL = statements(__file__)
PREFIX = "lore_"


def new_secret(seed: bytes | None = None) -> str:
    return _with_checksum(PREFIX + (seed or secrets.token_bytes(20))[:20].hex())


def hash_of(secret: str) -> bytes:
    """A fast hash is enough: the secret is random, so there is nothing to guess from."""
    return hashlib.sha256(secret.encode()).digest()


async def issue_token(
    tx: Transaction, key_id: str, audience: str, now: datetime, expires_at: datetime
) -> str:
    """A short-lived secret that acts as the key before one audience, and ends with the key."""
    secret = new_secret()
    await tx.execute(SQL["drop_expired"], key=key_id, now=now)
    await tx.execute(
        SQL["insert"], hash=hash_of(secret), key=key_id, audience=audience, expires_at=expires_at
    )
    return secret


async def drop_token(tx: Transaction, secret: str) -> None:
    await tx.execute(SQL["drop_token"], hash=hash_of(secret))


async def authenticate(
    db: Database, role: Role, secret: str, now: datetime, audience: str | None = None
) -> Key:
    """An API key is taken anywhere, and a token only by the `audience` it was issued for."""

    async def look_up(hashes: list[bytes]) -> list[Record | None]:
        found = {row["hash"]: row for row in await db.lone(SQL["find"], role=role, hashes=set(hashes))}
        return [found.get(each) for each in hashes]

    if not (secret.isascii() and secret.startswith(PREFIX) and secret == _with_checksum(secret[:-8])):
        raise Unauthenticated("That is not a whole Lorelog API key. Check that all of it was copied.")
    # A shared lookup begins after each caller arrived, so a revocation still holds at once.
    row = await db.shared_reads.join((SQL["find"], role), hash_of(secret), look_up)
    key = standing_key(row, now)
    assert row is not None
    if row["audience"] not in (None, audience):
        raise Unauthenticated("That token was issued for another resource.")
    if row["token_expires_at"] is not None and row["token_expires_at"] <= now:
        raise Expired("That token has expired.")
    return key


def _with_checksum(text: str) -> str:
    return f"{text}{zlib.crc32(text.encode()):08x}"
