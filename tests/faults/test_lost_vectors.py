from lorelog_workers.vector_collections import Collections
from tests.repair.repairing import CAT, CAT_BY_MEANING
from tests.support.agents import ids


async def test_recall_says_that_it_is_degraded_from_the_loss_of_a_collection_until_its_refill(stack, rest):
    memory_id = await rest.store(CAT)
    await rest.settled()

    async with stack.workers_stopped(), stack.impatient(rest) as reader:
        await stack.worker.qdrant.drop(await stack.collection())
        while_missing = await reader.recall(query=CAT_BY_MEANING)
        await Collections(stack.worker).check()
        assert await stack.has_collection()
        while_empty = await reader.recall(query=CAT_BY_MEANING)

    for reply in (while_missing, while_empty):
        assert [part.partition(":")[0] for part in reply["degraded"]] == ["vectors"]
    await rest.settled()
    refilled = await rest.recall(query=CAT_BY_MEANING)
    assert (ids(refilled), refilled["degraded"]) == ([memory_id], [])
