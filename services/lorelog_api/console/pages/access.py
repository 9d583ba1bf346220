"""Who can reach the account, and whom it tells: keys, OAuth grants and webhooks."""

from lorelog.accounts.keys import ALL_SCOPES
from lorelog.domain.errors import Refusal
from lorelog_api.console.visit import Reply, Visit
from lorelog_client.wire.accounts import NewKey
from lorelog_client.wire.feed import NewWebhook


async def keys(visit: Visit, error: Refusal | None = None, made: NewKey | None = None) -> Reply:
    """A new secret is shown in the reply itself. A redirect would have to keep it somewhere."""
    listed = await visit.run("list_keys", **visit.asked("status", "cursor"))
    return visit.show("keys.html", error, keys=listed, made=made, form=visit.form if error else {})


async def create_key(visit: Visit) -> Reply:
    try:
        made = await visit.run(
            "create_key",
            name=visit.form.get("name", ""),
            scopes=[scope for scope in ALL_SCOPES if scope in visit.form],
            space=visit.call.key.space or visit.form.get("bound") or None,
            expires_at=visit.form.get("expires_at") or None,
        )
    except Refusal as refusal:
        return await keys(visit, refusal)
    return await keys(visit, made=made)


async def rotate_key(visit: Visit) -> Reply:
    return await keys(visit, made=await visit.run("rotate_key", key_id=visit.id))


async def revoke_key(visit: Visit) -> Reply:
    await visit.run("revoke_key", key_id=visit.id)
    return visit.done(visit.url("keys"), "Revoked. It has stopped working everywhere.")


async def webhooks(visit: Visit, error: Refusal | None = None, made: NewWebhook | None = None) -> Reply:
    listed = await visit.run("list_webhooks")
    return visit.show("webhooks.html", error, webhooks=listed, made=made, form=visit.form if error else {})


async def create_webhook(visit: Visit) -> Reply:
    types = visit.form.get("types", "").replace(",", " ").split()
    try:
        made = await visit.run("create_webhook", url=visit.form.get("url", "").strip(), types=types)
    except Refusal as refusal:
        return await webhooks(visit, refusal)
    return await webhooks(visit, made=made)


async def delete_webhook(visit: Visit) -> Reply:
    await visit.run("delete_webhook", webhook_id=visit.id)
    return visit.done(visit.url("webhooks"), "Deleted. Nothing more is sent there.")
