import asyncio
from contextlib import aclosing

import pytest

from lorelog_client import errors
from tests.client.proxy import Cut, answer
from tests.support.stack import until


async def test_a_feed_that_is_cut_off_misses_and_repeats_nothing(client, proxy, rest):
    # Text that could pass for the stream's own framing.
    ids = await rest.store_all(*(f"marker {n}\u2028\n\ndata: x" for n in range(12)))
    between_events, within_an_event, before_any = Cut(b"}\n\n", 2), Cut(b"marker", 3), Cut(b"\r\n\r\n")
    # More failures in a row than a call would put up with.
    proxy.faults = [between_events, within_an_event, before_any, *[answer(503)] * 5, Cut(b"marker")]

    async with aclosing(client.stream_events()) as events:
        seen = [await anext(events) for _ in ids]
        assert proxy.faults == []
        proxy.hang_up()
        ids.append(await rest.store("written while it was away"))
        seen.append(await anext(events))

    assert [event.id for event in seen] == ids
    assert seen == [event async for event in client.each(client.list_events, limit=5)]


async def test_now_stays_where_it_was_when_the_first_connection_is_lost(client, proxy, rest):
    await rest.store("before")
    proxy.faults = [None, b""]

    async def is_left_hanging():
        return not proxy.faults

    async with aclosing(client.stream_events(cursor="now")) as events:
        first = asyncio.ensure_future(anext(events))
        await until(is_left_hanging)
        memory_id = await rest.store("meanwhile")
        proxy.hang_up()

        assert (await first).id == memory_id


async def test_a_follower_stops_when_waiting_cannot_help(client, connect, proxy, rest):
    await rest.store("text")
    reader = await client.create_key(name="reader", scopes=["read"])
    events = connect(proxy.url, reader.key).stream_events()
    await anext(events)

    await client.revoke_key(key_id=reader.id)
    proxy.hang_up()

    with pytest.raises(errors.Unauthenticated):
        await anext(events)


async def test_a_follower_that_never_connects_gives_up(client, proxy):
    proxy.faults = [*[answer(503)] * 4, answer(200, b"<html>")]

    for error in (errors.Unavailable, errors.UnexpectedReply):
        with pytest.raises(error):
            await anext(client.stream_events())
