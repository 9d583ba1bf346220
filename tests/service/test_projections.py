import asyncio
from contextlib import asynccontextmanager, suppress

import pytest

from lorelog.app.core import Core
from lorelog.stores.embeddings import EmbedderError
from lorelog.stores.postgres import Transaction
from lorelog.stores.redis.notifications import QUEUE
from lorelog_workers.projections import text
from lorelog_workers.worker import work
from tests.support.agents import Refused
from tests.support.stack import until

CAT, CAT_BY_MEANING = "The kitten sleeps on the radiator.", "where does our cat nap?"


@asynccontextmanager
async def extra_worker(stack, **settings):
    async with Core.open(stack.settings("worker", **settings), stack.clock) as core:
        working = asyncio.create_task(work(core))
        yield
        working.cancel()
        with suppress(asyncio.CancelledError):
            await working


async def break_embedder(stack, core, monkeypatch):
    async def fail(_):
        raise EmbedderError("Out of order.")

    embedder = await core.embedders.get(core.settings.embedding_model)
    monkeypatch.setattr(embedder, "embed_passages", fail)
    monkeypatch.setattr(embedder, "embed_query", fail)


async def paused(agent):
    return (await agent.my_memory_stats())["paused"]


async def test_projections_converge_with_every_job_dropped(stack, rest, monkeypatch):
    monkeypatch.setattr(stack.core.notifications, "send", lambda tenant: None)
    memory_id = await rest.store(CAT)
    assert await stack.core.redis.zcard(QUEUE) == 0

    assert await rest.recalled(CAT_BY_MEANING) == [memory_id]


async def test_a_job_alone_wakes_a_worker(stack, rest):
    async with stack.workers_stopped(), extra_worker(stack, sweep_seconds=86_400):
        # The first of these may be caught by the sweep at start-up.
        for content in ("One.", "Two.", CAT):
            memory_id = await rest.store(content)
            await rest.settled()
        assert await rest.recalled(CAT_BY_MEANING) == [memory_id]


async def test_three_workers_apply_each_event_once(stack, rest):
    async with extra_worker(stack, sweep_seconds=0.01), extra_worker(stack, sweep_seconds=0.01):
        await asyncio.gather(*(rest.store(f"Ledger line {n}") for n in range(60)))
        stats = await rest.settled()

    assert (stats["total"], stats["embeddings"], stats["paused"]) == (60, 60, {})
    assert len(await stack.points(rest)) == 60
    [(passages,)] = await stack.sql("SELECT sum(passages) FROM space_sizes WHERE tenant = $1", rest.tenant)
    assert passages == 60


@pytest.mark.parametrize("bulk", ["a batch", "a long note"])
async def test_a_small_write_is_embedded_ahead_of_a_backlog(rest, bulk):
    importer = rest.but(space="importer")
    lines = [f"Crate {n} of the autumn shipment is in the cellar." for n in range(1000)]
    if bulk == "a batch":
        stored = await importer.store_all(*lines)
    else:
        stored = [(await importer.save_note(name="n", content="\n\n".join(line * 5 for line in lines)))["id"]]
    memory_id = await rest.store(CAT)

    reply = await rest.recall(query=CAT_BY_MEANING)

    assert ([hit["id"] for hit in reply["results"]], reply["degraded"]) == ([memory_id], [])
    behind = await importer.recall(query="crate 999")
    assert behind["results"][0]["id"] == stored[-1] and behind["degraded"][0].startswith("vectors")
    await (importer.forget(memory_id=stored[0]) if bulk == "a long note" else importer.settled())


async def test_a_frozen_worker_is_cut_off_so_that_a_forget_goes_through(stack, rest, monkeypatch):
    memory_id = await rest.store(CAT)
    await rest.settled()
    frozen, thawed = asyncio.Event(), asyncio.Event()
    execute = Transaction.execute

    async def freeze_after_writing(tx, statement, /, **values):
        await execute(tx, statement, **values)
        if statement is text.SQL["put_entries"] and tx.tenant == rest.tenant:
            frozen.set()
            await thawed.wait()

    monkeypatch.setattr(Transaction, "execute", freeze_after_writing)
    await rest.pin_memory(memory_id=memory_id)
    await frozen.wait()

    await asyncio.wait_for(rest.forget(memory_id=memory_id), 30)

    thawed.set()
    assert (await rest.settled())["total"] == 0


async def test_a_read_that_cannot_wait_says_what_is_missing(stack, agent):
    old = await agent.store("The old kitten.")
    await agent.settled()
    async with stack.workers_stopped(), stack.impatient(agent) as reader:
        new = await agent.store(CAT)

        recalled = await reader.recall(query="kitten")

        assert [hit["id"] for hit in recalled["results"]] == [old]
        assert [fault.partition(":")[0] for fault in recalled["degraded"]] == ["text", "vectors"]
        assert (await reader.list_memories())["degraded"] and (await reader.search_memories(query="x"))[
            "degraded"
        ]
        assert (await reader.get_memory(memory_id=new))["content"] == CAT
        assert (await reader.but(space="quiet").recall(query="kitten"))["degraded"] == []


async def test_when_the_embedder_fails_a_memory_is_found_by_keyword_and_embedded_later(
    stack, rest, monkeypatch
):
    await break_embedder(stack, stack.worker, monkeypatch)
    memory_id = await rest.store(CAT)

    by_keyword = await rest.recall(query="radiator")

    assert [hit["id"] for hit in by_keyword["results"]] == await rest.listed() == [memory_id]
    assert by_keyword["degraded"][0].startswith("vectors")
    stats = await rest.my_memory_stats()
    assert (stats["embeddings"], stats["lag"]["vectors"], list(stats["paused"])) == (0, 1, ["vectors"])

    monkeypatch.undo()
    assert (await rest.settled())["embeddings"] == 1
    assert await rest.recalled(CAT_BY_MEANING) == [memory_id]


async def test_when_the_query_cannot_be_embedded_recall_answers_by_keyword(stack, rest, monkeypatch):
    memory_id = await rest.store(CAT)
    await break_embedder(stack, stack.core, monkeypatch)

    reply = await rest.recall(query="radiator")

    assert [hit["id"] for hit in reply["results"]] == [memory_id] and "keyword only" in reply["degraded"][0]


async def test_an_event_from_a_newer_version_pauses_only_its_own_tenant(stack, rest):
    async with stack.workers_stopped():
        memory_id = await rest.store(CAT)
        alter = "SET session_replication_role = replica; UPDATE events SET version = {} WHERE tenant = {}"
        async with stack.connection() as connection:
            await connection.execute(alter.format(9, rest.tenant))

    assert await until(lambda: paused(rest)) == {"text": "The event memory.stored v9 needs a newer Lorelog."}
    other = await stack.new_agent()
    assert [await other.store(CAT)] == await other.recalled(CAT_BY_MEANING)

    async with stack.connection() as connection:
        await connection.execute(alter.format(2, rest.tenant))
    assert (await rest.settled())["paused"] == {}
    assert await rest.listed() == [memory_id]


async def test_a_rebuild_from_the_log_gives_the_same_answers(stack, rest):
    kept, edited, forgotten = await rest.store_all(CAT, "A kitten draft.", "A kitten secret.")
    then = (await rest.update_memory(memory_id=edited, content="The cat basket is upstairs."))["position"]
    await rest.get_memory(memory_id=kept)
    await rest.store("The cat moved to the attic.", supersedes=edited)
    await rest.forget(memory_id=forgotten)

    async def answers():
        await rest.settled()
        lists = [await rest.list_memories(status="all", as_of=as_of) for as_of in (None, then)]
        return lists, await rest.recalled(CAT_BY_MEANING), await rest.my_memory_stats()

    before = await answers()
    await stack.rebuild(rest)
    assert await answers() == before


async def test_without_redis_writes_reads_and_sessions_go_on(stack, rest):
    async with stack.store_stopped("redis"):
        memory_id = await rest.store(CAT)
        session_id = (await rest.start_session(description="Outage"))["session_id"]

        assert await rest.recalled(CAT_BY_MEANING) == [memory_id]
        assert (await rest.resume_session(session_id=session_id))["description"] == "Outage"
        assert list(await until(lambda: paused(rest))) == ["sessions"]
    assert (await rest.settled())["paused"] == {}


async def test_without_qdrant_recall_answers_by_keyword_and_catches_up_after(stack, rest):
    async with stack.store_stopped("qdrant"):
        memory_id = await rest.store(CAT)
        reply = await rest.recall(query="radiator")
        assert [hit["id"] for hit in reply["results"]] == [memory_id]
        assert any("index is unavailable" in fault for fault in reply["degraded"])
    await rest.settled()
    assert await rest.recalled(CAT_BY_MEANING) == [memory_id]


async def test_a_lost_collection_is_refilled_without_embedding_again(stack, rest, monkeypatch):
    memory_id = await rest.store(CAT)
    await rest.settled()
    await break_embedder(stack, stack.worker, monkeypatch)

    await stack.core.qdrant.client.delete_collection(await stack.collection())

    await until(stack.has_collection)
    await rest.settled()
    assert await rest.recalled(CAT_BY_MEANING) == [memory_id]


async def test_an_upgrade_embeds_again_and_the_old_vectors_serve_meanwhile(stack, rest):
    memory_id = await rest.store(CAT)
    await rest.settled()

    async def embedded_again():
        return await stack.sql("SELECT FROM embeddings WHERE tenant = $1 AND NOT stale", rest.tenant)

    async with stack.workers_stopped():
        await stack.sql("UPDATE embeddings SET stale = DEFAULT WHERE tenant = $1", rest.tenant)
        await stack.sql("UPDATE checkpoints SET version = 1 WHERE tenant = $1", rest.tenant)
        assert await rest.recalled(CAT_BY_MEANING) == [memory_id] and not await embedded_again()

    await until(embedded_again)
    assert await rest.recalled(CAT_BY_MEANING) == [memory_id]


async def test_without_postgres_callers_get_a_503_and_nothing_is_lost(stack, rest):
    memory_id = await rest.store(CAT)
    async with stack.store_stopped("postgres"):
        for attempt in (rest.store("Lost?"), rest.list_memories(), rest.mcp.recall(query="x")):
            with pytest.raises(Refused, match="Postgres") as refusal:
                await attempt
            assert refusal.value.status == 503
        assert (await rest.request("GET", "/readyz")).status_code == 503
    assert await rest.recalled(CAT_BY_MEANING) == [memory_id]
