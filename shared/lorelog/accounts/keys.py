"""API keys: `lore_`, 160 random bits, and a checksum. Only their SHA-256 is stored."""

import hashlib
import secrets
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Literal, get_args

from lorelog.database import Database, Role, Transaction, statements
from lorelog.domain.errors import Forbidden, Invalid, Unauthenticated
from lorelog.ids import new_id

SQL = statements(__file__)
KeyScope = Literal["read", "write", "admin"]
ALL_SCOPES: tuple[KeyScope, ...] = get_args(KeyScope)
PREFIX = "lore_"
DEFAULT_SPACE = "default"
NAME_LENGTH = 200


@dataclass(frozen=True, slots=True)
class Key:
    tenant: int
    id: str
    scopes: frozenset[str]
    space: str | None

    def require(self, scope: KeyScope, purpose: str) -> None:
        if scope not in self.scopes:
            raise Forbidden(f"{purpose} needs a key with the `{scope}` scope.")

    def choose_space(self, named: str | None) -> str:
        if named is None:
            return self.space or DEFAULT_SPACE
        check_name("space", named)
        if self.space not in (None, named):
            raise Forbidden("This key is bound to another space. Leave `space` out to use that one.")
        return named


def check_name(what: str, name: str) -> None:
    if not (name.strip() and name.isprintable() and len(name) <= NAME_LENGTH):
        raise Invalid(f"The `{what}` name must be 1 to {NAME_LENGTH} printable characters, and not blank.")


async def issue_key(
    tx: Transaction,
    name: str,
    scopes: Iterable[KeyScope],
    space: str | None = None,
    expires_at: datetime | None = None,
) -> str:
    secret = _with_checksum(PREFIX + secrets.token_hex(20))
    await tx.execute(
        SQL["insert"],
        id=new_id("key"),
        name=name,
        hash=_hash(secret),
        scopes=sorted(scopes),
        space=space,
        expires_at=expires_at,
    )
    return secret


async def authenticate(db: Database, role: Role, secret: str, now: datetime) -> Key:
    if not (secret.isascii() and secret.startswith(PREFIX) and secret == _with_checksum(secret[:-8])):
        raise Unauthenticated("That is not a whole Lorelog API key. Check that all of it was copied.")
    row = await db.lone(SQL["find"], role=role, hash=_hash(secret))
    if row is None or row["revoked_at"] is not None:
        raise Unauthenticated("That API key is unknown or has been revoked.")
    if row["expires_at"] is not None and row["expires_at"] <= now:
        raise Unauthenticated("That API key has expired.")
    return Key(row["tenant"], row["id"], frozenset(row["scopes"]), row["space"])


def _with_checksum(text: str) -> str:
    return f"{text}{zlib.crc32(text.encode()):08x}"


def _hash(secret: str) -> bytes:
    """A fast hash is enough: the key is random, so there is nothing to guess from."""
    return hashlib.sha256(secret.encode()).digest()
