"""A tenant's administration of its own keys. One that is bound to a space sees only that space's."""

import dataclasses
from datetime import datetime, timedelta

from asyncpg import Record
from msgspec.structs import asdict, replace

from lorelog.accounts.administering import Act, administering
from lorelog.accounts.audit import record_act
from lorelog.accounts.issuing import check_room, issue_key, refuse_wider, revoke
from lorelog.app.call import Call
from lorelog.auth.credentials import new_secret
from lorelog.auth.keys import check_name
from lorelog.auth.meter import Meter
from lorelog.auth.space_names import choose_space
from lorelog.domain.errors import Conflict, Forbidden, Invalid, NotFound
from lorelog.domain.paging import BAD_CURSOR
from lorelog.stores.ledger.outbox import Outbox
from lorelog.stores.postgres import Role, Transaction, statements
from lorelog_client.wire.accounts import ByKeyId, CreateKey, KeyRecord, Keys, ListKeys, NewKey, RotateKey

SQL = statements(__file__)
MAX_LIMIT = 500


async def create_key(call: Call, request: CreateKey) -> NewKey:
    check_name("key", request.name)
    if request.space is None and call.names_space:
        request = replace(request, space=call.space)
    elif request.space is not None:
        # Any name will do here. `_issue` says why a bound key can't give another.
        unbound = dataclasses.replace(call.key, space=None)
        request = replace(request, space=await choose_space(call.db, Role.WRITE, unbound, request.space))
    if request.expires_at is not None and request.expires_at <= call.clock():
        raise Invalid("`expires_at` is in the past.")
    async with administering(call, request) as act:
        if act.is_repeat:
            return await _issued_before(call, act)
        await check_room(act.tx, call.settings.keys_per_tenant, call.clock())
        new = await _issue(call, act.tx, request)
        act.made = new.id
    return new


async def list_keys(call: Call, request: ListKeys, *, meter: Meter) -> Keys:
    now, limit = call.clock(), min(request.limit, MAX_LIMIT)
    await meter.flush(call.key.tenant)
    async with call.reading() as tx:
        if request.cursor and not await tx.first(SQL["one"], id=request.cursor, space=call.key.space):
            raise Invalid(BAD_CURSOR)
        rows = await tx.fetch(
            SQL["page"],
            space=call.key.space,
            after=request.cursor or None,
            type=request.type,
            ended_too=request.status == "all",
            now=now,
            limit=limit + 1,
        )
    results = [_record(row, now) for row in rows[:limit]]
    return Keys(results=results, next_cursor=results[-1].id if rows[limit:] else None)


async def revoke_key(call: Call, request: ByKeyId, *, outbox: Outbox) -> KeyRecord:
    async with administering(call, request) as act:
        await load_record(call, act.tx, request.key_id)
        await revoke(act.tx, call.key.id, request.key_id, call.clock())
        revoked = await load_record(call, act.tx, request.key_id)
    await outbox.publish()
    return revoked


async def rotate_key(call: Call, request: RotateKey, *, outbox: Outbox) -> NewKey:
    """A new key like the old, which ends after the overlap. So do the grants made with it."""
    async with administering(call, request) as act:
        if act.is_repeat:
            return await _issued_before(call, act)
        tx = act.tx
        await check_room(tx, call.settings.keys_per_tenant, call.clock(), rotating=True)
        old = await load_record(call, tx, request.key_id)
        if old.type != "key" or old.status != "active":
            raise Conflict(
                f"Only an active key can be rotated. {old.id} is a {old.type}, and is {old.status}."
            )
        # Its expiry is now the end of the overlap, which a second replacement would inherit.
        if rotated := await tx.first(SQL["replacement"], id=old.id):
            raise Conflict(f"{old.id} has been rotated already. Rotate its replacement, {rotated['id']}.")
        new = await _issue(
            call, tx, CreateKey(name=old.name, scopes=old.scopes, space=old.space, expires_at=old.expires_at)
        )
        now = call.clock()
        await tx.execute(SQL["end_by"], id=old.id, at=now + timedelta(seconds=request.overlap_seconds))
        await record_act(tx, call.key.id, "key.rotated", old.id, new.id)
        act.made = new.id
    await outbox.publish()
    return new


async def load_record(call: Call, tx: Transaction, key_id: str) -> KeyRecord:
    row = await tx.first(SQL["one"], id=key_id, space=call.key.space)
    if row is None:
        raise NotFound(f"The key {key_id} was not found. List the keys to see their ids.")
    return _record(row, call.clock())


async def _issue(call: Call, tx: Transaction, request: CreateKey) -> NewKey:
    maker = call.key
    space, expires_at = request.space or maker.space, request.expires_at or maker.expires_at
    refuse_wider(maker, request.scopes, space)
    if maker.expires_at and expires_at and expires_at > maker.expires_at:
        raise Forbidden(
            f"`expires_at` can't be later than this key's own, {maker.expires_at:%Y-%m-%dT%H:%M:%SZ}."
        )
    issued = await issue_key(tx, maker.id, request.name, request.scopes, space, expires_at, call.seed)
    return NewKey(**asdict(await load_record(call, tx, issued.id)), key=issued.secret)


async def _issued_before(call: Call, act: Act) -> NewKey:
    if call.seed is None:
        act.refuse_second_secret()
    return NewKey(**asdict(await load_record(call, act.tx, act.made)), key=new_secret(call.seed))


def _record(row: Record, now: datetime) -> KeyRecord:
    expired = row["expires_at"] is not None and row["expires_at"] <= now
    return KeyRecord(
        **row,
        type="key" if row["parent"] is None else "grant",
        status="revoked" if row["revoked_at"] else "expired" if expired else "active",
    )
