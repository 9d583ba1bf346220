from uuid import uuid4

import httpx
import pytest

from lorelog_api.operator import OPERATOR_ROUTES
from lorelog_client.wire.accounts import Plan
from tests.service.test_isolation import furnish
from tests.support.agents import Refused
from tests.support.stack import until

KEY = "o" * 32


@pytest.fixture(scope="module")
async def operator(stack):
    async with (
        stack.replica("operator", operator_key=KEY, plans={"free": Plan(memories=5)}) as (_, url),
        httpx.AsyncClient(
            base_url=f"{url}/operator/v1",
            headers={"Authorization": f"Bearer {KEY}"},
            trust_env=False,
            timeout=60,
        ) as client,
    ):
        yield client


async def test_every_operator_route_needs_the_operators_own_key(stack, rest, operator):
    for route in OPERATOR_ROUTES:
        path = route.path.removeprefix("/operator/v1").format(tenant="x")
        for header in ("", f"Bearer {rest.key}"):
            assert (
                await operator.request(route.method, path, headers={"Authorization": header})
            ).status_code == 401
        assert (await rest.but(key=KEY).request(route.method, route.path)).status_code == 404
    with pytest.raises(Refused, match="API key"):
        await rest.but(key=KEY).listed()


async def test_guessing_the_operators_key_locks_the_address_out(stack):
    overrides = {"operator_key": KEY, "failed_sign_ins_per_minute": 2, "trusted_proxies": "127.0.0.1"}
    async with stack.replica("operator", **overrides) as (_, url):
        headers = [
            {"Authorization": f"Bearer {key}", "X-Forwarded-For": "203.0.113.9"} for key in (*"abc", KEY)
        ]
        replies = [await stack.http.get(f"{url}/operator/v1/plans", headers=each) for each in headers]
    assert [reply.status_code for reply in replies] == [401, 401, 429, 429]


async def test_a_tenant_is_created_put_on_a_plan_suspended_and_resumed(rest, operator):
    made = (await operator.post("/tenants", json={"name": uuid4().hex, "plan": "free"})).json()
    path, agent = f"/tenants/{made['tenant']}", rest.but(key=made["key"])
    assert "LORELOG_PLANS has: free" in (await operator.patch(path, json={"plan": "gold"})).text
    assert (await operator.patch(path, json={"plan": None})).json()["plan"] is None
    memory_id = await agent.store("Kept meanwhile")
    assert (await operator.get(f"/tenants/{made['name']}")).json()["held"]["memories"] == 1

    await operator.patch(path, json={"suspended": True})
    with pytest.raises(Refused, match="suspended") as refusal:
        await agent.listed()
    await operator.patch(path, json={"suspended": False})

    assert refusal.value.status == 403
    assert await agent.but(key=(await operator.post(f"{path}/keys")).json()["key"]).listed() == [memory_id]
    acts = [
        act["type"]
        for act in (await operator.get("/audit")).json()["results"]
        if act["target"] == made["tenant"]
    ]
    assert acts == [f"tenant.{act}" for act in ("key_issued", "resumed", "suspended", "plan_set", "created")]
    await agent.my_usage()
    assert made["tenant"] in (await operator.get("/usage", params={"format": "csv"})).text


async def test_tenants_are_listed_in_pages(stack, operator):
    await stack.new_agent(), await stack.new_agent()
    first = (await operator.get("/tenants", params={"limit": 1})).json()
    second = (await operator.get("/tenants", params={"limit": 1, "cursor": first["next_cursor"]})).json()
    assert (
        first["results"] + second["results"]
        == (await operator.get("/tenants", params={"limit": 2})).json()["results"]
    )


async def test_a_deleted_tenant_leaves_nothing_in_any_store(stack, rest, operator):
    neighbour = await stack.new_agent()
    for agent in (rest, rest.but(space="other"), neighbour):
        await furnish(agent)
    # More than one step of the purge deletes.
    await rest.store_all(*({"content": "Same", "thread": "t"} for _ in range(600)))
    tenant = (await rest.my_account())["tenant"]
    tables = await stack.sql(
        "SELECT relname FROM pg_class JOIN pg_attribute ON attrelid = oid WHERE relkind = 'r' AND attname = 'tenant'"
    )

    async def holding(agent):
        query = " UNION ".join(f"SELECT '{table}' FROM {table} WHERE tenant = $1" for (table,) in tables)
        places = {table for (table,) in await stack.sql(query, agent.tenant)}
        places |= {"qdrant"} if await stack.points(agent) else set()
        return places | {"redis" async for _ in stack.core.redis.scan_iter(f"lorelog:*:{agent.tenant}:*")}

    await neighbour.my_usage()
    before = await holding(neighbour)
    assert {"events", "posting_blocks", "qdrant", "redis"} <= await holding(rest)

    async with stack.workers_stopped():
        assert (await operator.delete(f"/tenants/{tenant}")).json()["status"] == "deleting"
        with pytest.raises(Refused, match="revoked"):
            await rest.listed()
        assert (await operator.patch(f"/tenants/{tenant}", json={"suspended": False})).status_code == 409
        # As if a worker had died part of the way through.
        async with stack.connection("worker") as connection:
            await connection.execute(f"SET lorelog.tenant = {rest.tenant}")
            assert await connection.fetchval("SELECT purge_tenant(50)")

    async def gone():
        return (await operator.get(f"/tenants/{tenant}")).status_code == 404

    await until(gone)
    assert await holding(rest) == set()
    assert await holding(neighbour) >= before and await neighbour.recalled("which animal is ours?")


async def test_a_tenant_that_is_not_marked_cannot_be_purged(stack, rest):
    memory_id = await rest.store("Still here")
    async with stack.connection("worker") as connection:
        await connection.execute(f"SET lorelog.tenant = {rest.tenant}")
        assert not await connection.fetchval("SELECT purge_tenant(50)")
    assert await rest.listed() == [memory_id]
