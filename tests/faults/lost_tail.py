"""`make test-faults`: a failover to a standby that lacks the last writes, which Qdrant, Redis and the ledger have."""

import asyncio

import pytest

from lorelog.accounts.tenants import delete_tenant, update_tenant
from lorelog.stores.ledger.outbox import count_waiting
from lorelog.stores.postgres import Database, Role
from lorelog_client.wire.tenants import UpdateTenant
from lorelog_local.child import stop_together
from lorelog_workers import reindex
from tests.faults.cluster import Cluster
from tests.repair.repairing import CAT, CAT_BY_MEANING
from tests.support.agents import Refused, ids
from tests.support.stack import until

WORKERS = ("worker-1", "worker-2")


async def status(call):
    try:
        await call
    except Refused as refusal:
        return refusal.status
    return 200


@pytest.mark.timeout(300)
async def test_nothing_erased_comes_back_and_nothing_of_the_lost_tail_is_served(tmp_path):
    async with Cluster.running(tmp_path, ["api"], WORKERS) as cluster:
        agent, suspended, deleted = [
            await cluster.new_agent(name) for name in ("own", "suspended", "deleted")
        ]
        cat, secret = await agent.store_all(CAT, "The safe is behind the painting.")
        await agent.but(space="former").store("A former customer's address.")
        session = (await agent.start_session(description="Moving"))["session_id"]
        leaked = await agent.create_key(name="leaked", scopes=["read"])
        await agent.settled()
        kept_cursor = (await agent.list_events(cursor="now"))["next_cursor"]
        await cluster.made_whole()

        await cluster.pair.set_synchronous(False)
        await asyncio.to_thread(stop_together, [cluster.pair.standby])
        await agent.update_session(session_id=session, progress="Lost progress.")
        await agent.update_memory(memory_id=cat, content="The invoice is overdue.")
        await agent.store("A lost memory about sailing.")
        await agent.forget(memory_id=secret)
        await agent.erase_space(name="former")
        await agent.revoke_key(key_id=leaked["id"])
        async with Database.open(cluster.settings) as db:
            await update_tenant(db, UpdateTenant(tenant="suspended", suspended=True))
            await delete_tenant(db, "deleted")
            await until(lambda: _ledger_has_all(db))
        await agent.settled()
        lost_cursor = (await agent.list_events(cursor="now"))["next_cursor"]

        async with cluster.killed(*WORKERS):
            async with cluster.replaced("postgres"):
                await asyncio.to_thread(cluster.pair.standby.start)
                await asyncio.to_thread(cluster.pair.standby.wait_ready)
            for call in (agent.get_memory(memory_id=secret), agent.store("Too early.")):
                with pytest.raises(Refused, match="failed over"):
                    await call

        async def answers():
            return await status(agent.my_account()) == 200

        await until(answers)
        assert await status(agent.get_memory(memory_id=secret)) == 404
        assert ids(await agent.but(space="former").list_memories()) == []
        others = (agent.but(key=leaked["key"]), suspended, deleted)
        assert [await status(each.my_account()) for each in others] == [401, 403, 401]
        assert not (await agent.resume_session(session_id=session))["progress"]

        await agent.store_all(*(f"Crate {n} takes a lost position." for n in range(9)))
        assert await status(agent.list_events(cursor=lost_cursor)) == 410
        followed = (await agent.list_events(cursor=kept_cursor))["results"]
        assert [event["type"] for event in followed] == ["memory.forgotten", *["memory.stored"] * 9]

        async with Database.open(cluster.settings) as db:
            await until(lambda: _collection_is_renewed(db))

        async def is_mended():
            return await cluster.verify() == ([], {})

        await until(is_mended)
        assert ids(await agent.recall(query=CAT_BY_MEANING)) == [cat]
        assert cluster.errors_logged() == []


async def _ledger_has_all(db):
    async with db.transaction(Role.WORKER, None) as tx:
        return not await count_waiting(tx)


async def _collection_is_renewed(db):
    async with db.transaction(Role.WORKER, None) as tx:
        return not await tx.first(reindex.SQL["outdated"], state="active")
