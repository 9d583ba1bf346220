"""Making and ending keys and OAuth grants."""

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from lorelog.accounts.audit import record_act
from lorelog.auth.credentials import hash_of, new_secret
from lorelog.auth.keys import Key
from lorelog.domain.errors import Forbidden, OverQuota
from lorelog.runtime.ids import new_id
from lorelog.stores.postgres import Transaction, statements
from lorelog_client.wire.accounts import KeyScope

SQL = statements(__file__)
SHOWN_CHARACTERS = 11


class Issued(NamedTuple):
    id: str
    secret: str


async def issue_key(
    tx: Transaction,
    actor: str,
    name: str,
    scopes: Iterable[KeyScope],
    space: str | None = None,
    expires_at: datetime | None = None,
    seed: bytes | None = None,
) -> Issued:
    issued, wanted = Issued(new_id("key"), new_secret(seed)), sorted(set(scopes))
    await tx.execute(
        SQL["insert_key"],
        id=issued.id,
        name=name,
        prefix=issued.secret[:SHOWN_CHARACTERS],
        hash=hash_of(issued.secret),
        scopes=wanted,
        space=space,
        expires_at=expires_at,
    )
    await record_act(tx, actor, "key.created", issued.id, " ".join(wanted))
    return issued


async def issue_grant(
    tx: Transaction, parent: Key, name: str, scopes: Iterable[KeyScope], space: str | None
) -> str:
    """The id of a key with no secret of its own, which tokens present. It ends when `parent` does."""
    grant_id, wanted = new_id("grant"), sorted(set(scopes))
    refuse_wider(parent, wanted, space)
    await tx.execute(
        SQL["insert_grant"], id=grant_id, name=name, parent=parent.id, scopes=wanted, space=space
    )
    await record_act(tx, parent.id, "grant.created", grant_id, " ".join(wanted))
    return grant_id


async def take_turn(tx: Transaction) -> None:
    """Held by whatever makes or ends a tenant's keys, grants and webhooks, until it commits."""
    await tx.execute(SQL["take_turn"])


async def check_room(tx: Transaction, most: int, now: datetime, *, rotating: bool = False) -> None:
    """For one more key or grant. A key and its replacement overlap, so a full tenant may rotate each once."""
    await take_turn(tx)
    live = (await tx.one(SQL["count_live"], now=now))["count"]
    if live >= (2 * most if rotating else most):
        raise OverQuota(
            f"This account has {live:,} live keys and OAuth grants; the limit is {most:,} "
            "(LORELOG_KEYS_PER_TENANT). Revoke those that are no longer used."
        )


def refuse_wider(maker: Key, scopes: Iterable[KeyScope], space: str | None) -> None:
    for scope in scopes:
        maker.require(scope, f"Giving the `{scope}` scope")
    if maker.space not in (None, space):
        raise Forbidden("This key is bound to a space, so what it makes must be bound to the same one.")


async def revoke(tx: Transaction, actor: str, key_id: str, now: datetime, reason: str = "") -> None:
    """Ends a key with its grants, or one grant. Nothing is cached, so it holds at once on every replica."""
    if await tx.first(SQL["revoke"], id=key_id, now=now):
        await record_act(tx, actor, f"{key_id.partition('_')[0]}.revoked", key_id, reason)
