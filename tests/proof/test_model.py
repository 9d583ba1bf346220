"""Random commands, given to Lorelog and to the model. LORELOG_TEST_SEEDS names other seeds: `7`, or `1-50`."""

import os

import pytest

from tests.proof.reads import READS, export
from tests.proof.steps import WEIGHTS
from tests.proof.world import World
from tests.repair.repairing import faults

STEPS = 150
FIRST, _, LAST = os.environ.get("LORELOG_TEST_SEEDS", "1").partition("-")
WHOLE_TABLES = ("entries", "past_versions", "passages", "postings", "cues", "taggings", "edges", "sessions")
PROJECTED = [
    *(f"SELECT * FROM {table} WHERE tenant = $1" for table in WHOLE_TABLES),
    # A vector's last bits depend on what was embedded with it.
    "SELECT subject, passage, space, position FROM embeddings WHERE tenant = $1",
    """SELECT space, measure, value, sum(count) FROM tallies WHERE tenant = $1
       GROUP BY space, measure, value HAVING sum(count) <> 0""",
    """SELECT space, sum(passages), sum(length) FROM space_sizes WHERE tenant = $1
       GROUP BY space HAVING sum(passages) <> 0 OR sum(length) <> 0""",
]


async def projections(stack, tenant):
    await tenant.settled()
    async with stack.connection() as connection:
        rows = {query: sorted(map(str, await connection.fetch(query, tenant.tenant))) for query in PROJECTED}
    return rows | {"points": sorted(str(sorted(point.items())) for point in await stack.points(tenant))}


async def take_a_step(world, connection):
    world.time.step += 1
    # One space is busier than the rest, so that long histories arise.
    [place] = world.random.choices(world.places, [5, 2, 2, 1])
    [step] = world.random.choices(list(WEIGHTS), list(WEIGHTS.values()))
    await step(world, place)
    for each in world.places:
        each.model.end_step()
    position = await connection.fetchval("SELECT position FROM heads WHERE tenant = $1", place.agent.tenant)
    place.moments.append((world.time.step, position, world.stack.clock().isoformat()))
    await export(world, place)
    await world.random.choice(READS)(world, world.random.choice([place, place, *world.places]))


@pytest.mark.parametrize("seed", range(int(FIRST), int(LAST or FIRST) + 1))
async def test_random_commands_agree_with_the_model_and_a_rebuild_with_the_projections(stack, clock, seed):
    world = World(stack, seed, [await stack.new_agent(), await stack.new_agent()])
    with world.reporting():
        async with stack.connection() as connection:
            for _ in range(STEPS):
                await take_a_step(world, connection)

        for tenant in world.tenants:
            live = await projections(stack, tenant)
            assert await faults(stack, tenant) == []
            spaces = await stack.sql("SELECT space FROM spaces WHERE tenant = $1", tenant.tenant)
            points = stack.core.qdrant.of_tenant(await stack.collection(), tenant.tenant)
            await points.drop_spaces([space for (space,) in spaces])
            await stack.rebuild(tenant)
            assert await projections(stack, tenant) == live
        for place in world.places:
            for read in READS:
                await read(world, place)
