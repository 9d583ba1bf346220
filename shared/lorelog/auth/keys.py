"""What a key may do."""

from dataclasses import dataclass
from datetime import datetime
from typing import get_args

from asyncpg import Record

from lorelog.domain.errors import Expired, Forbidden, Invalid, Unauthenticated, Unavailable
from lorelog.stores.postgres import Transaction, statements
from lorelog_client.wire.accounts import KeyScope, SecretsPolicy

SQL = statements(__file__)
ALL_SCOPES: tuple[KeyScope, ...] = get_args(KeyScope)
DEFAULT_SPACE = "default"
NAME_LENGTH = 200


@dataclass(frozen=True, slots=True, kw_only=True)
class Key:
    tenant: int
    id: str
    scopes: frozenset[KeyScope]
    space: str | None
    expires_at: datetime | None
    # The tenant's.
    plan: str | None
    secrets: SecretsPolicy

    def require(self, scope: KeyScope, purpose: str) -> None:
        if scope not in self.scopes:
            raise Forbidden(f"{purpose} needs a key with the `{scope}` scope.")

    def require_whole_tenant(self, purpose: str) -> None:
        if self.space is not None:
            raise Forbidden(f"{purpose} needs a key that is not bound to a space.")


def check_name(what: str, name: str) -> None:
    if not (name.strip() and name.isprintable() and len(name) <= NAME_LENGTH):
        raise Invalid(f"The `{what}` name must be 1 to {NAME_LENGTH} printable characters, and not blank.")


async def load_key(tx: Transaction, key_id: str, now: datetime) -> Key:
    """The key as it stands now. Refuses as `authenticate` does, so long-lived work can notice a revocation."""
    return standing_key(await tx.first(SQL["standing"], id=key_id), now)


def standing_key(row: Record | None, now: datetime) -> Key:
    if row is not None and row["failed_over"]:
        raise Unavailable("Postgres has failed over, and a worker has yet to check it. Try again shortly.")
    if row is None or row["revoked_at"] is not None or row["state"] == "deleting":
        raise Unauthenticated("That API key is unknown or has been revoked.")
    if row["expires_at"] is not None and row["expires_at"] <= now:
        raise Expired("That API key has expired.")
    if row["state"] == "suspended":
        raise Forbidden("This account is suspended. Its data is kept: ask the operator.")
    given = {name: row[name] for name in ("tenant", "id", "space", "expires_at", "plan", "secrets")}
    return Key(scopes=frozenset(row["scopes"]), **given)
