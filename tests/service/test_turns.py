"""One tenant's reads queue behind each other, and not before another's."""

import asyncio
from contextlib import AsyncExitStack

import pytest

from lorelog.stores.postgres.pool import READS_OF_A_TENANT
from tests.repair.repairing import CAT, CAT_BY_MEANING


@pytest.mark.parametrize("of", ["embedding", "reading"])
async def test_a_tenant_that_has_all_of_its_turns_holds_up_only_itself(stack, rest, of):
    other = await stack.new_agent()
    own_cat, other_cat = await rest.store(CAT), await other.store(CAT)
    turns = {
        "embedding": [stack.core.vectors.turns],
        "reading": [stack.core.db.read_turns] * READS_OF_A_TENANT,
    }
    async with AsyncExitStack() as held:
        for each in turns[of]:
            await held.enter_async_context(each.of(rest.tenant))
        waiting = [asyncio.create_task(rest.recalled(CAT_BY_MEANING)) for _ in range(20)]
        for _ in range(5):
            assert await other.recalled(CAT_BY_MEANING) == [other_cat]
        assert not any(task.done() for task in waiting)
    assert await asyncio.gather(*waiting) == [[own_cat]] * 20
