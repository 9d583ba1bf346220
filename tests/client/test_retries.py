import pytest

from lorelog_client import errors
from tests.client.proxy import LOSE_REPLY, Cut, answer
from tests.local.processes import free_port


async def test_a_write_whose_reply_was_lost_happens_once(client, proxy, rest):
    proxy.faults = [LOSE_REPLY, Cut(b'{"id":')]

    # Memories with a thread are never merged, so only the idempotency key can prevent copies.
    stored = await client.remember(content="once", thread="t")

    assert await rest.listed() == [stored.id] and not stored.duplicate
    first, second, third = proxy.sent("Idempotency-Key")
    assert first == second == third
    assert (await client.remember(content="once", thread="t")).id != stored.id


async def test_a_forget_whose_reply_was_lost_succeeds(client, proxy, rest):
    memory_id = await rest.store("text")
    proxy.faults = [LOSE_REPLY]

    assert (await client.forget(memory_id=memory_id)).id == memory_id


async def test_the_callers_own_key_holds_across_calls(client):
    job = client.with_options(idempotency_key="job-7")

    sessions = [await job.start_session(description="nightly") for _ in range(2)]

    assert [session.session_id for session in sessions] == ["s001", "s001"]


async def test_it_waits_as_long_as_it_is_asked_to(client, proxy):
    proxy.faults = [answer(429, Retry_After=1)]

    await client.remember(content="text")

    refused, accepted = proxy.times
    assert accepted - refused >= 1


@pytest.mark.parametrize("header", ["3600", "Fri, 01 Jan 2100 00:00:00 GMT"])
async def test_a_long_wait_is_left_to_the_caller(client, proxy, header):
    proxy.faults = [answer(429, Retry_After=header)]

    with pytest.raises(errors.Throttled) as raised:
        await client.my_memory_stats()

    assert raised.value.retry_after >= 3600


async def test_it_gives_up_with_the_last_error(client, proxy):
    proxy.faults = [LOSE_REPLY, answer(502, b"<html>"), answer(503, Retry_After="soon"), answer(500)]

    with pytest.raises(errors.Unavailable, match="Not now"):
        await client.with_options(retries=2).my_memory_stats()
    with pytest.raises(errors.ServerError):
        await client.my_memory_stats()

    assert len(proxy.heads) == 4


async def test_an_error_says_whether_the_request_may_have_arrived(client, connect, proxy):
    # The second attempt surely did nothing, but the first may have.
    proxy.faults = [LOSE_REPLY, answer(429)]
    url = f"http://127.0.0.1:{free_port()}"

    with pytest.raises(errors.Unreachable) as lost:
        await client.with_options(retries=1).remember(content="text")
    with pytest.raises(errors.Unreachable, match=url) as refused:
        await connect(url, "lore_x").remember(content="text")

    assert (lost.value.sent, refused.value.sent) == (True, False)


async def test_a_server_that_says_nothing_is_given_up_on(client, proxy):
    proxy.faults = [b""]

    with pytest.raises(errors.Unreachable, match=r"(?i)time"):
        await client.with_options(timeout=0.2, retries=0).my_memory_stats()


@pytest.mark.parametrize("fault", [LOSE_REPLY, answer(503)], ids=["lost", "unavailable"])
async def test_a_call_that_makes_a_secret_is_not_sent_twice(client, proxy, fault):
    old = await client.create_key(name="old", scopes=["read"])

    for call in (
        client.create_key(name="new", scopes=["read"]),
        client.rotate_key(key_id=old.id),
    ):
        proxy.faults, proxy.heads = [answer(429), fault], []
        with pytest.raises((errors.Unreachable, errors.Unavailable)):
            await call
        assert len(proxy.heads) == 2


async def test_creating_a_webhook_is_not_sent_twice(client, proxy):
    proxy.faults = [answer(503), answer(400)]

    with pytest.raises(errors.Unavailable):
        await client.create_webhook(url=proxy.url)


async def test_a_bulk_forget_whose_reply_was_lost_reports_what_it_forgot(client, proxy, rest):
    ids = await rest.store_all({"content": "a", "tags": ["old"]}, {"content": "b", "tags": ["old"]})
    doomed = await client.forget_many(tags=["old"], dry_run=True)
    proxy.faults = [LOSE_REPLY]

    forgotten = await client.forget_many(tags=["old"], confirmation=doomed.confirmation)

    assert sorted(forgotten.ids) == sorted(ids)
