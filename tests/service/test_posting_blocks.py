import asyncio
import random

import pytest

from lorelog.domain.bm25 import term_number
from lorelog.retrieval import keywords
from lorelog.stores.postgres import Role
from tests.repair.repairing import faults

DUE = """SELECT term, subject, passage, count, length FROM passages, unnest(terms, counts) AS t (term, count)
         WHERE tenant = $1 ORDER BY 1, 2, 3"""
HELD = "SELECT term, subject, passage, count, length FROM postings WHERE tenant = $1 ORDER BY 1, 2, 3"


async def blocks(stack, agent, word):
    query = "SELECT first, size FROM posting_blocks WHERE tenant = $1 AND term = $2 ORDER BY first"
    return [tuple(row) for row in await stack.sql(query, agent.tenant, term_number(word))]


async def fill(agent, *batches):
    stored = []
    for size in batches:
        stored += await agent.store_all(*(f"walrus {len(stored) + n}" for n in range(size)))
        await agent.my_memory_stats()
    return stored


async def test_a_block_grows_until_it_is_full_and_keeps_no_trace_of_what_is_forgotten(stack, rest):
    stored = await fill(rest, 28, 20, 1, 1)
    await rest.settled()
    assert await blocks(stack, rest, "walrus") == [(1, 48), (49, 2)]

    for memory_id in (stored[0], *stored[48:]):
        await rest.forget(memory_id=memory_id)
    assert await blocks(stack, rest, "walrus") == [(2, 47)]


async def test_blocks_follow_edits_and_forgets_that_race_with_the_worker(stack, rest):
    chance, stored = random.Random(1), await fill(rest, 100, 100)
    chance.shuffle(stored)

    async def change(own):
        for memory_id in own:
            words = " ".join(chance.choices(["walrus", "otter", "heron"], k=3))
            await rest.update_memory(memory_id=memory_id, content=f"{words} {memory_id}")
            await rest.store(f"{words} after {memory_id}")
            if chance.random() < 0.5:
                await rest.forget(memory_id=memory_id)

    await asyncio.gather(*(change(stored[n:60:3]) for n in range(3)))
    await rest.settled()
    assert await stack.sql(HELD, rest.tenant) == await stack.sql(DUE, rest.tenant)
    assert await faults(stack, rest) == []


@pytest.mark.parametrize(("counted", "expected"), [(4, 250), (2, 240)])
async def test_a_terms_passages_are_counted_in_its_newest_blocks_and_estimated_in_the_rest(
    stack, rest, counted, expected
):
    await fill(rest, 90, 90, 70)
    await rest.settled()
    async with stack.core.db.transaction(Role.QUERY, rest.tenant) as tx:
        rows = await tx.fetch(
            keywords.SQL["frequencies"], space=1, terms=[term_number("walrus"), 7], most=counted
        )
    assert [count for _, count in rows] == [expected, 0]
