import asyncio

from lorelog_workers.catch_up import advance
from lorelog_workers.embedding_ahead import LEAD, embed_ahead
from lorelog_workers.projections import PROJECTIONS
from lorelog_workers.projections.vectors import MAX_EMBEDDED
from tests.repair.repairing import CAT, CAT_BY_MEANING, faults


async def test_two_workers_share_a_backlog_and_embed_nothing_twice(stack, rest, monkeypatch):
    texts = [*(f"Crate {n}." for n in range(LEAD + 3 * MAX_EMBEDDED - 1)), CAT]
    [(model,)] = await stack.sql(
        "SELECT model FROM generations WHERE projection = 'vectors' AND state = 'active'"
    )
    embedder, embedded = await stack.worker.embedders.get(model), []
    embed = embedder.embed_passages

    async def counted(passages):
        embedded.extend(passages)
        return await embed(passages)

    monkeypatch.setattr(embedder, "embed_passages", counted)
    async with stack.workers_stopped():
        *_, cat = await rest.store_all(*texts)
        for name in ("text", "vectors"):
            await advance(stack.worker, PROJECTIONS[name], rest.tenant)
        assert await asyncio.gather(*(embed_ahead(stack.worker, rest.tenant) for _ in range(2))) == [
            True,
            True,
        ]
        assert not await embed_ahead(stack.worker, rest.tenant)
        assert sorted(embedded) == sorted(texts[:MAX_EMBEDDED] + texts[MAX_EMBEDDED + LEAD :])
        assert len(await stack.points(rest)) == MAX_EMBEDDED
    await rest.settled()

    assert sorted(each for each in embedded if each in texts) == sorted(texts)
    assert await rest.recalled(CAT_BY_MEANING) == [cat]
    assert await faults(stack, rest) == []
