"""Who can reach the account, and whom it tells: keys, OAuth grants and webhooks."""

from contextlib import suppress

from lorelog.auth.keys import ALL_SCOPES
from lorelog.domain.errors import Gone, Refusal
from lorelog_api.console.page_request import PageRequest, Reply
from lorelog_client.wire.accounts import NewKey
from lorelog_client.wire.feed import NewWebhook


async def keys(page: PageRequest, error: Refusal | None = None, made: NewKey | None = None) -> Reply:
    """A new secret is shown in the reply itself. A redirect would have to keep it somewhere."""
    status = page.asked("status")
    listed = await page.run("list_keys", type="key", **status, **page.asked("cursor"))
    grants = await page.run("list_keys", type="grant", **status, cursor=page.query.get("grants") or None)
    return page.show(
        "keys.html", error, keys=listed, grants=grants, made=made, form=page.form if error else {}
    )


async def create_key(page: PageRequest) -> Reply:
    try:
        made = await page.run(
            "create_key",
            name=page.form.get("name", ""),
            scopes=[scope for scope in ALL_SCOPES if scope in page.form],
            space=page.call.key.space or page.form.get("bound") or None,
            expires_at=page.form.get("expires_at") or None,
        )
    except Refusal as refusal:
        return await keys(page, refusal)
    return await keys(page, made=made)


async def rotate_key(page: PageRequest) -> Reply:
    return await keys(page, made=await page.run("rotate_key", key_id=page.id))


async def revoke_key(page: PageRequest) -> Reply:
    await page.run("revoke_key", key_id=page.id)
    return page.done(page.url("keys"), "Revoked. It has stopped working everywhere.")


async def webhooks(page: PageRequest, error: Refusal | None = None, made: NewWebhook | None = None) -> Reply:
    listed = await page.run("list_webhooks")
    return page.show("webhooks.html", error, webhooks=listed, made=made, form=page.form if error else {})


async def create_webhook(page: PageRequest) -> Reply:
    types = page.form.get("types", "").replace(",", " ").split()
    try:
        made = await page.run("create_webhook", url=page.form.get("url", "").strip(), types=types)
    except Refusal as refusal:
        return await webhooks(page, refusal)
    return await webhooks(page, made=made)


async def ping_webhook(page: PageRequest) -> Reply:
    await page.run("ping_webhook", webhook_id=page.id)
    return page.done(page.url("webhooks"), "Sending. How it went will show below.")


async def delete_webhook(page: PageRequest) -> Reply:
    # A repeat has no record left to reply with.
    with suppress(Gone):
        await page.run("delete_webhook", webhook_id=page.id)
    return page.done(page.url("webhooks"), "Deleted. Nothing more is sent there.")
