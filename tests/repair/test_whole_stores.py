"""Wiping, restoring and compacting, on stores of their own and under an owner that is no superuser."""

import asyncio
import zipfile
from datetime import timedelta
from pathlib import Path

import pytest
from moto.server import ThreadedMotoServer
from msgspec.structs import replace

from lorelog.accounts.issuing import issue_grant
from lorelog.accounts.tenants import delete_tenant, update_tenant
from lorelog.app.core import Core
from lorelog.auth.credentials import authenticate, issue_token
from lorelog.auth.keys import load_key
from lorelog.config.settings import load_settings
from lorelog.domain.errors import SetupError, Unauthenticated
from lorelog.stores.ledger import open_ledger
from lorelog.stores.ledger.entries import SubjectErased, TenantChanged, lineage_of
from lorelog.stores.ledger.outbox import Outbox
from lorelog.stores.postgres import Role
from lorelog.stores.qdrant.inspecting import Points, collection_names
from lorelog_client.wire.tenants import UpdateTenant
from lorelog_workers.repair.backup import backup
from lorelog_workers.repair.compact import compact
from lorelog_workers.repair.failover import recover_from_failover
from lorelog_workers.repair.restore import finish_restore, restore
from lorelog_workers.repair.status import status
from tests.repair.repairing import (
    CAT,
    CAT_BY_MEANING,
    faults,
    furnish,
    id_of,
    ledger_at,
    quietly,
    s3_variables,
)
from tests.support.agents import Refused
from tests.support.stack import Stack, until
from tests.support.stores import running_stores


@pytest.fixture(scope="module")
def ledger(tmp_path_factory):
    return tmp_path_factory.mktemp("ledger")


@pytest.fixture(scope="module")
async def stack(tmp_path_factory, ledger):
    with running_stores(tmp_path_factory.mktemp("whole")) as stores:
        async with Stack(stores, allow_private_urls=True, ledger=ledger_at(ledger)).running() as running:
            await running.worker.outbox.drain()
            yield running


async def backed_up(stack, path):
    await backup(stack.settings("owner"), path, quietly)
    return path


async def restored(stack, path=None, *, use_ledger=True):
    async with stack.workers_stopped():
        if path:
            outcome = await restore(stack.settings("owner"), path, True, use_ledger, quietly)
        else:
            outcome = await finish_restore(stack.settings("owner"), use_ledger, quietly)
        # As restarting them would.
        for db in (stack.core.db, stack.worker.db, stack.operator):
            await db._pool.expire_connections()
    return outcome


async def refusal(call):
    with pytest.raises(Refused) as refused:
        await call
    return refused.value.status


async def test_an_emptied_qdrant_and_redis_are_refilled_unasked_even_once_written_to(stack, rest):
    cat, *_ = await furnish(rest)
    held, [session] = len(await stack.points(rest)), await stack.core.redis.keys("lorelog:*:session:*")
    points = Points(stack.core.qdrant, await stack.collection())

    await points.delete([pair async for page in points.pages(None) for pair in page])
    await stack.core.redis.flushall()
    await rest.store("Written after the wipe.")

    async def refilled():
        return len(await stack.points(rest)) == held + 1 and await stack.core.redis.exists(session)

    await until(refilled)
    await rest.settled()
    assert (await rest.recalled(CAT_BY_MEANING))[0] == cat
    assert await faults(stack) == []


async def test_what_was_erased_or_revoked_after_a_backup_stays_so(stack, rest, tmp_path, clock):
    cat, ferry, rule = await furnish(rest)
    await rest.update_memory(memory_id=ferry, content="The quokka takes the ferry.")
    await rest.but(space="diary").store("The quokka is ours.")
    revoked, rotated = [await rest.create_key(name=name, scopes=["read"]) for name in ("revoked", "rotated")]
    hook = await rest.create_webhook(url=f"{stack.url}/nowhere", types=["arc.resolved"])
    deleted, suspended = await stack.new_agent(), await stack.new_agent()
    await deleted.store("The quokka was theirs.")
    async with stack.core.db.transaction(Role.WRITE, rest.tenant) as tx:
        key = await load_key(tx, (await rest.my_account())["key"]["id"], clock())
        grant = await issue_grant(tx, key, "A client", ["read"], None)
        cookie = await issue_token(tx, key.id, "console", clock(), clock() + timedelta(hours=1))
    await rest.get_memory(memory_id=cat)
    await rest.deliver_context(event="session-start", conversation="c")
    await rest.save_note(name="once", content="Sent with a key.", headers={"Idempotency-Key": "k"})
    await stack.core.meter.flush(rest.tenant)
    for table in ("accesses", "deliveries", "receipts", "usage", "webhooks"):
        assert await stack.sql(f"SELECT FROM {table} WHERE tenant = $1", rest.tenant), table
    cursor = (await rest.list_memories(limit=1))["next_cursor"]
    path = await backed_up(stack, tmp_path / "backup")

    await rest.forget(memory_id=ferry)
    await rest.erase_space(name="diary")
    await rest.revoke_key(key_id=revoked["id"])
    await rest.rotate_key(key_id=rotated["id"], overlap_seconds=0)
    await rest.delete_webhook(webhook_id=hook["id"])
    await update_tenant(stack.operator, UpdateTenant(tenant=await id_of(suspended), suspended=True))
    await delete_tenant(stack.operator, await id_of(deleted))
    await rest.store("Written after the backup, and so lost.")
    outcome = await restored(stack, path)

    assert outcome.reapplied == {"subjects": 1, "spaces": 1, "keys": 2, "webhooks": 1, "tenants": 2}
    assert await stack.sql("SELECT FROM pg_stats WHERE tablename = 'entries'")
    for table in ("accesses", "deliveries", "receipts", "usage"):
        assert await stack.sql(f"SELECT FROM {table} WHERE tenant = $1", rest.tenant), table
    assert await refusal(rest.get_memory(memory_id=ferry)) == 404
    assert set(await rest.listed()) == {cat, rule}
    assert await rest.but(space="diary").listed() == (await rest.list_webhooks())["results"] == []
    callers = [rest.but(key=revoked["key"]), rest.but(key=rotated["key"]), deleted, suspended]
    assert [await refusal(caller.listed()) for caller in callers] == [401, 401, 401, 403]
    assert grant not in [key["id"] for key in (await rest.list_keys())["results"]]
    with pytest.raises(Unauthenticated):
        await authenticate(stack.core.db, Role.QUERY, cookie, clock(), "console")
    assert await refusal(rest.list_memories(limit=1, cursor=cursor)) == 400

    async def wiped():
        return not await stack.places_holding("quokka")

    await until(wiped)
    await rest.settled()
    assert (await rest.recalled(CAT_BY_MEANING))[0] == cat
    assert (await rest.resume_session(session_id="s001"))["progress"] == "Boxes bought."
    assert await faults(stack, rest) == []
    assert await (await stack.new_agent()).store("Numbering goes on from the backup's.")


@pytest.fixture
async def s3(stack, monkeypatch):
    server = ThreadedMotoServer("127.0.0.1", 0, verbose=False)
    server.start()
    endpoint = f"http://127.0.0.1:{server.get_host_and_port()[1]}"
    (await stack.http.put(f"{endpoint}/ledgers")).raise_for_status()
    with monkeypatch.context() as patch:
        # As restarting every process with other settings would.
        bucket = load_settings(s3_variables(endpoint, WAIT_SECONDS="60")).ledger
        patch.setattr(stack, "_base", replace(stack._base, ledger=bucket))
        for core in (stack.core, stack.worker):
            patch.setitem(vars(core), "ledger", open_ledger(bucket))
            patch.setitem(vars(core), "outbox", Outbox(core.db, core.ledger))
        yield endpoint
    server.stop()


async def test_on_a_new_timeline_keys_wait_until_a_worker_has_applied_the_ledgers_latest_pages(
    stack, rest, s3
):
    deleted, ledger = await stack.new_agent(), stack.worker.ledger
    forgotten = await rest.store(CAT)
    account, gone = await rest.my_account(), await id_of(deleted)
    lineage, now = lineage_of(account["head"]["epoch"]), stack.clock()
    lost = SubjectErased(at=now, tenant=account["tenant"], position=1, hash=account["head"]["hash"])
    await ledger.append(lineage, [lost, TenantChanged(at=now, tenant=gone, state="deleting")])
    # The database has long had all that a page so old says, so it isn't read.
    await ledger.append(
        lineage, [TenantChanged(at=now - timedelta(days=1), tenant=account["tenant"], state="suspended")]
    )

    async with stack.workers_stopped():
        await recover_from_failover(stack.worker)
        await stack.sql("UPDATE instance SET timeline = 'another'")
        assert await refusal(rest.get_memory(memory_id=forgotten)) == 503
        await asyncio.gather(*(recover_from_failover(stack.worker) for _ in range(2)))
    assert await refusal(rest.get_memory(memory_id=forgotten)) == 404
    assert await refusal(deleted.my_account()) == 401
    assert len(await stack.sql("SELECT FROM audit WHERE act = 'database.failed_over'")) == 1

    epoch = (await rest.my_account())["head"]["epoch"]
    await until(
        lambda: stack.sql(
            "SELECT FROM generations WHERE state = 'active' AND strpos(collection, $1) > 0", epoch
        )
    )
    await until(lambda: _has_no_retired_collection(stack))


async def _has_no_retired_collection(stack):
    return not await stack.sql("SELECT FROM generations WHERE state = 'retired'")


async def test_with_s3_a_second_restore_erases_the_right_memories_though_positions_were_reused(
    stack, rest, tmp_path, s3
):
    kept, forgotten_later = await rest.store_all(CAT, "Forgotten between the restores.")
    early = await backed_up(stack, tmp_path / "early")
    innocent, forgotten_first = await rest.store_all("At position 3.", "Forgotten before the restores.")
    late = await backed_up(stack, tmp_path / "late")
    await rest.forget(memory_id=forgotten_first)
    # The database is lost whole, and its outbox with it.
    await stack.sql("DELETE FROM ledger_outbox")

    await restored(stack, early)
    usurper = await rest.remember(content="At position 3 as well.")
    assert usurper["position"] == 3
    await rest.forget(memory_id=usurper["id"])
    await rest.forget(memory_id=forgotten_later)
    await restored(stack, late)

    assert set(await rest.listed()) == {kept, innocent}
    assert "<Key>lorelog/" in (await stack.http.get(f"{s3}/ledgers")).text


async def test_verify_notices_a_database_restored_by_other_means_and_finish_completes_it(
    stack, rest, tmp_path
):
    kept, forgotten = await rest.store_all(CAT, "A passing thought.")
    path = await backed_up(stack, tmp_path / "backup")
    await rest.forget(memory_id=forgotten)
    before = await restored(stack, path, use_ledger=False)
    assert set(await rest.listed()) == {kept, forgotten}
    await rest.settled()
    assert await faults(stack, rest) == [("ledger", 2, "an erased memory is back")]

    after = await restored(stack)

    assert await rest.listed() == [kept] and after.epoch != before.epoch


async def test_a_restore_that_is_refused_or_fails_changes_nothing(stack, rest, tmp_path, monkeypatch):
    await stack.sql("CREATE TABLE IF NOT EXISTS someone_elses AS SELECT 1 AS kept")
    path, owner = await backed_up(stack, tmp_path / "backup"), stack.settings("owner")
    memory_id = await rest.store(CAT)
    damaged, content = tmp_path / "damaged", bytearray(path.read_bytes())
    with zipfile.ZipFile(path) as archive:
        assert "someone_elses.copy" not in archive.namelist()
        content[archive.getinfo("events.copy").header_offset + 100] ^= 0xFF
    damaged.write_bytes(content)

    async with stack.workers_stopped():
        for attempt, problem in [
            (restore(owner, path, False, True, quietly), "Add --replace"),
            (restore(owner, damaged, True, True, quietly), "is damaged"),
            (restore(stack.settings("worker"), path, True, True, quietly), "login that owns"),
            (backup(stack.settings("worker"), tmp_path / "partial", quietly), "login that owns"),
            (backup(owner, path, quietly), "exists already"),
        ]:
            with pytest.raises(SetupError, match=problem):
                await attempt
        elsewhere = stack.settings("owner", ledger=ledger_at(tmp_path / "another ledger"))
        with pytest.raises(SetupError, match="has nothing of this database's"):
            await restore(elsewhere, path, True, True, quietly)

    assert await rest.listed() == [memory_id]
    await restored(stack, path)
    assert await rest.listed() == [] and await stack.sql("DELETE FROM someone_elses RETURNING kept")


async def test_compact_rewrites_a_redis_that_persists_and_says_what_it_may_not_do(stack, rest, monkeypatch):
    redis, folder = stack.core.redis, Path(stack.stores.redis_url.removeprefix("unix://")).parent

    def on_disk():
        return {
            path.suffix for path in folder.rglob("*") if path.is_file() and b"wombat" in path.read_bytes()
        }

    cat = await rest.store(CAT)
    await redis.config_set("rdbcompression", "no")
    await redis.config_set("appendonly", "yes")
    await redis.set("lorelog:another installation's", "kept")
    await rest.but(space="burrow").start_session(description="Counting wombats")

    async def caught_up():
        return not any(each.lag for each in (await status(stack.worker, None)).projections)

    await until(caught_up)

    async def is_idle():
        return not (await redis.info("persistence"))["aof_rewrite_in_progress"]

    await until(is_idle)
    await redis.save()
    assert ".rdb" in on_disk()

    async with stack.workers_stopped(), Core.open(stack.settings("owner")) as core:
        await rest.erase_space(name="burrow")
        # As if a refill had just begun. No vector may be lost, or embedded again.
        await stack.sql("UPDATE checkpoints SET position = 0 WHERE projection = 'vectors'")
        embedder = await core.embedders.get(core.settings.embedding_model)
        monkeypatch.setattr(embedder, "embed_passages", None)
        [left] = (await compact(core, quietly)).left
        assert len(await stack.points(rest)) == 1

    assert "write-ahead log" in left and "permission denied" in left
    assert on_disk() == set() and await redis.get("lorelog:another installation's")
    assert await collection_names(stack.core.qdrant) == [await stack.collection()]
    assert await rest.recalled(CAT_BY_MEANING) == [cat]
