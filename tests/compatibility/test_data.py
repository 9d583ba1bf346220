"""Each release's database is restored into an empty one, migrated, and read by this version."""

from datetime import datetime

import pytest

from lorelog_workers.repair.rebuild import rebuild
from tests.compatibility.dumps import DumpedStack
from tests.compatibility.releases import RELEASES, every_release, migration_digests, read
from tests.compatibility.story import ERASED, check_answers
from tests.repair.repairing import faults, quietly
from tests.support.agents import RestAgent, ids
from tests.support.stores import running_stores


def test_there_is_a_release_to_check():
    assert RELEASES


@every_release
def test_no_recorded_migration_has_been_edited(release):
    edited = dict(read(release, "data")["migrations"].items() - migration_digests().items())
    assert not edited, "A database never runs one twice, so add another. See docs/reference/compatibility.md."


@pytest.fixture
async def opened(release, tmp_path):
    data = read(release, "data")
    with running_stores(tmp_path) as stores:
        async with DumpedStack(
            stores, datetime.fromisoformat(data["now"]), release / "data.sql"
        ).running() as stack:
            tenants = dict(
                zip(
                    ("first", "second"), await stack.sql("SELECT tenant FROM tenants ORDER BY 1"), strict=True
                )
            )
            yield (
                stack,
                {
                    name: RestAgent(
                        http=stack.http, url=stack.url, key=key, tenant=tenants.get(name, [None])[0]
                    )
                    for name, key in data["keys"].items()
                },
            )


@every_release
async def test_recorded_data_opens_whole_rebuilds_and_takes_new_writes(release, opened):
    stack, agents = opened
    first, second = agents["first"], agents["second"]
    async with stack.workers_stopped():
        await rebuild(stack.worker, ["vectors", "sessions"], None, True, quietly)
    for agent in (first, second):
        await agent.settled()

    assert await faults(stack) == []
    await check_answers(release, "answers", agents)
    assert await stack.places_holding(ERASED) == set()

    # The log alone must be enough.
    for agent in (first, second):
        await stack.rebuild(agent)
    await check_answers(release, "answers", agents)

    found = await second.recall(query="where does our cat nap?")
    assert "kitten" in found["results"][0]["content"] and not found["degraded"]
    await first.update_memory(memory_id="earlier", status="active")
    rents = {
        hit["id"]: ids(hit, "later")
        for hit in (await first.recall(query="rent"))["results"]
        if "later" in hit
    }
    assert rents == {"earlier": ["later"]}
    assert (await first.remember(content="We use Postgres."))["duplicate"]
    assert not (await first.remember(content="Written after the upgrade."))["duplicate"]
    await first.settled()
    assert await faults(stack) == []
