"""Each call that a write makes is failed in turn. Sent again with its idempotency key, the write happens once."""

from collections import Counter
from functools import partial

import pytest

from tests.faults.cutting import AFTER, BEFORE, relayed, wire_embedder
from tests.repair.repairing import faults
from tests.support.agents import Refused


# Each prepares a space, and gives the write and the events that it should add.
async def remember(agent):
    return "remember", {"content": "The ferry leaves at noon.", "thread": "unmerged"}, ["memory.stored"]


async def supersede_in_a_batch(agent):
    memories = [
        {"content": "Now at one.", "supersedes": await agent.store("At noon.")},
        {"content": "Pier 4."},
    ]
    return "remember_batch", {"memories": memories}, ["memory.stored", "memory.superseded", "memory.stored"]


async def forget(agent):
    return "forget", {"memory_id": await agent.store("A passing thought.")}, ["memory.forgotten"]


@pytest.fixture(scope="module")
async def api(stack):
    """The URL of an API whose calls can be failed, its core, and its tripwires."""
    settings = stack.settings("all")
    async with relayed(settings) as (wires, urls), stack.replica(**urls) as (core, url):
        with pytest.MonkeyPatch.context() as monkeypatch:
            wire_embedder(core, wires["embedder"], monkeypatch)
            # Usage is added on a timer, whose calls would take the place of the write's.
            monkeypatch.setattr(core.meter, "count", lambda *_, **__: None)
            yield url, core, wires


async def logged(agent):
    return Counter(event["type"] for event in (await agent.list_events())["results"])


@pytest.mark.parametrize("when", [BEFORE, AFTER])
@pytest.mark.parametrize(
    ("store", "write"),
    [("postgres", write) for write in (remember, supersede_in_a_batch, forget)]
    + [("redis", remember), ("redis", forget)],
)
async def test_a_write_happens_once_whichever_call_fails(stack, rest, api, store, write, when):
    url, core, wires = api
    refusals = Counter()
    for nth in wires[store].each_call():
        agent = rest.but(space=f"call {nth}")
        operation, arguments, events = await write(agent)
        before = await logged(agent)
        send = partial(agent.but(url=url).call, operation, headers={"Idempotency-Key": "k"}, **arguments)

        with wires[store].armed(nth, when, lasting=store == "redis"):
            try:
                first = await send()
            except Refused as refusal:
                assert refusal.status == 503
                first = None
            await core.notifications.close()

        added = await logged(agent) - before
        assert added == Counter(events) or not (added or first), f"call {nth}: all or nothing"
        refusals["committed" if added else "undone"] += first is None
        again = await send()
        assert first in (None, again)
        assert await logged(agent) - before == Counter(events), f"call {nth}"
        if write is forget:
            with pytest.raises(Refused, match="forgotten"):
                await agent.get_memory(**arguments)

    if store == "redis":
        assert refusals.total() == 0
    else:
        # The hard case was met: the commit went through, and only its reply was lost.
        assert refusals["undone"] and bool(refusals["committed"]) == (when == AFTER)
    assert wires["qdrant"].calls == wires["embedder"].calls == 0
    await rest.settled()
    assert await faults(stack, rest) == []
