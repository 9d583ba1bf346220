import base64
import hashlib
import hmac
import json

import pytest

from tests.support.agents import Refused
from tests.support.receiver import receiving
from tests.support.stack import until


@pytest.fixture
async def receiver():
    async with receiving() as server:
        yield server


async def received(receiver, count):
    async def enough():
        events = [event for _, body in receiver.deliveries for event in json.loads(body)["events"]]
        return len(events) >= count and events

    return await until(enough)


async def test_a_delivery_is_signed_and_holds_no_text(admin, receiver):
    await admin.store("Before the webhook")
    hook = await admin.create_webhook(url=receiver.url)
    memory_id = await admin.store("The echidna sleeps", tags=["echidna"])

    [event] = await received(receiver, 1)

    [(headers, body)] = receiver.deliveries
    assert (event["type"], event["id"], event["space"]) == ("memory.stored", memory_id, "default")
    assert b"echidna" not in body
    signed = f"{headers['webhook-id']}.{headers['webhook-timestamp']}.".encode() + body
    digest = hmac.new(base64.b64decode(hook["secret"][len("whsec_") :]), signed, hashlib.sha256).digest()
    assert headers["webhook-signature"] == "v1," + base64.b64encode(digest).decode()
    assert hook["secret"] not in str(await admin.list_webhooks())


async def test_a_webhook_survives_its_receivers_outage_and_a_workers_restart(stack, admin, receiver):
    receiver.status = 503
    await admin.create_webhook(url=receiver.url)
    stored = [await admin.store("First")]

    async def failing():
        return (await admin.list_webhooks())["results"][0]["error"]

    assert await until(failing) == "The receiver answered 503."
    async with stack.workers_stopped():
        stored += await admin.store_all(*({"content": "Later", "thread": "t"} for _ in range(120)))
        receiver.status = 204

    assert [event["id"] for event in await received(receiver, 121)] == stored


async def test_a_webhook_gets_only_its_types_and_its_keys_space(stack, admin, receiver):
    bound = await stack.with_key(admin, ["write", "admin"], space="ada")
    await bound.create_webhook(url=receiver.url, types=["memory.forgotten"])
    for agent in (admin, bound):
        await agent.forget(memory_id=await agent.store("Brief"))

    assert [(event["type"], event["space"]) for event in await received(receiver, 1)] == [
        ("memory.forgotten", "ada")
    ]


async def test_a_private_address_or_an_unknown_type_is_refused(rest, admin, receiver):
    with pytest.raises(Refused, match="LORELOG_ALLOW_PRIVATE_URLS"):
        await rest.create_webhook(url=receiver.url)
    with pytest.raises(Refused, match=r"'memory\.saved', which is no event"):
        await admin.create_webhook(url=receiver.url, types=["memory.saved"])


async def test_a_webhook_is_hidden_from_other_tenants_and_spaces(stack, admin, receiver):
    hook = await admin.create_webhook(url=receiver.url)
    for stranger in (await stack.new_agent(), await stack.with_key(admin, ["admin"], space="ada")):
        assert (await stranger.list_webhooks())["results"] == []
        with pytest.raises(Refused, match="was not found"):
            await stranger.delete_webhook(webhook_id=hook["id"])


async def test_a_ping_is_delivered_once_with_no_events_and_only_by_its_own_space(stack, admin, receiver):
    hook = await admin.create_webhook(url=receiver.url)
    with pytest.raises(Refused, match="was not found"):
        await (await stack.with_key(admin, ["admin"], space="ada")).ping_webhook(webhook_id=hook["id"])

    once = {"webhook_id": hook["id"], "headers": {"Idempotency-Key": "once"}}
    assert (await admin.ping_webhook(**once))["pinged"]

    async def delivered():
        [now] = (await admin.list_webhooks())["results"]
        return now["delivered_at"] and now

    assert hook["delivered_at"] is None and not (await until(delivered))["pinged"]
    assert [json.loads(body)["events"] for _, body in receiver.deliveries] == [[]]
    assert not (await admin.ping_webhook(**once))["pinged"]
