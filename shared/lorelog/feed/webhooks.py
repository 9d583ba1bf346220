"""A tenant's webhooks. The workers deliver to them."""

import base64
import secrets

from msgspec.structs import asdict

from lorelog.accounts.administering import administering
from lorelog.accounts.audit import record_act
from lorelog.app.call import Call
from lorelog.domain.codec import EVENT_TYPES
from lorelog.domain.errors import Conflict, Gone, Invalid, NotFound
from lorelog.feed.reading import log_end
from lorelog.runtime.ids import new_id
from lorelog.stores.ledger.outbox import Outbox
from lorelog.stores.outbound import check_url
from lorelog.stores.postgres import Transaction, statements
from lorelog_client.wire.feed import ByWebhookId, CreateWebhook, NewWebhook, WebhookRecord, Webhooks
from lorelog_client.wire.values import Nothing

SQL = statements(__file__)
SECRET_PREFIX = "whsec_"
MAX_WEBHOOKS = 20


async def create_webhook(call: Call, request: CreateWebhook) -> NewWebhook:
    """It is sent what happens from now on: in every space, unless the key is bound to one."""
    known = sorted({name for name, _ in EVENT_TYPES})
    if unknown := [name for name in request.types if name not in known]:
        raise Invalid(f"`types` has {unknown[0]!r}, which is no event. The events are: {', '.join(known)}.")
    await check_url(request.url, call.settings)
    secret = SECRET_PREFIX + base64.b64encode((call.seed or secrets.token_bytes(24))[:24]).decode()
    async with administering(call, request) as act:
        tx = act.tx
        if act.is_repeat:
            if call.seed is None:
                act.refuse_second_secret()
            return NewWebhook(**asdict(await _load(call, tx, act.made)), secret=secret)
        if (await tx.one(SQL["count"]))["count"] >= MAX_WEBHOOKS:
            raise Conflict(f"A tenant can have {MAX_WEBHOOKS} webhooks. Delete one first.")
        end = await log_end(tx, call.key.space)
        row = await tx.one(
            SQL["insert"],
            id=new_id("hook"),
            url=request.url,
            secret=secret,
            types=sorted(set(request.types)),
            space=call.key.space,
            surrogate=end.space,
            position=end.position,
        )
        await record_act(tx, call.key.id, "webhook.created", row["id"])
        act.made = row["id"]
    return NewWebhook(**row, secret=secret)


async def list_webhooks(call: Call, _: Nothing) -> Webhooks:
    async with call.reading() as tx:
        return Webhooks(
            results=[WebhookRecord(**row) for row in await tx.fetch(SQL["all"], space=call.key.space)]
        )


async def ping_webhook(call: Call, request: ByWebhookId) -> WebhookRecord:
    """Ends any pause after a failure. A worker then sends the events that wait, or else an empty list."""
    async with administering(call, request) as act:
        if not act.is_repeat:
            await act.tx.execute(SQL["ping"], id=request.webhook_id, space=call.key.space)
        return await _load(call, act.tx, request.webhook_id)


async def delete_webhook(call: Call, request: ByWebhookId, *, outbox: Outbox) -> WebhookRecord:
    async with administering(call, request) as act:
        if act.is_repeat:
            raise Gone(f"This request was carried out before, and {request.webhook_id} is deleted.")
        deleted = await _load(call, act.tx, request.webhook_id)
        await act.tx.execute(SQL["delete"], id=deleted.id)
        await record_act(act.tx, call.key.id, "webhook.deleted", deleted.id)
    await outbox.publish()
    return deleted


async def _load(call: Call, tx: Transaction, webhook_id: str) -> WebhookRecord:
    for row in await tx.fetch(SQL["all"], space=call.key.space):
        if row["id"] == webhook_id:
            return WebhookRecord(**row)
    raise NotFound(f"The webhook {webhook_id} was not found. List the webhooks to see their ids.")
