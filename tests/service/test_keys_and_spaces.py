from datetime import timedelta

import pytest

from lorelog.accounts.tenants import create_tenant
from lorelog.domain.errors import Conflict
from lorelog_workers.projections import PROJECTIONS
from tests.support.agents import Refused


async def test_a_key_is_stored_only_as_a_hash(stack, rest):
    assert rest.key.startswith("lore_")
    assert await stack.places_holding(rest.key[5:25]) == set()


@pytest.mark.parametrize("path", ["/v1/stats", "/mcp"])
async def test_a_missing_or_mangled_key_is_a_401_with_a_challenge(rest, path):
    for header in ("", "Basic abc", "Bearer", f"Bearer {rest.key[:-1]}", "Bearer lore_é".encode()):
        response = await rest.request("GET", path, headers={"Authorization": header})
        assert response.status_code == 401
        assert response.headers["www-authenticate"].startswith("Bearer")


async def test_a_key_stops_at_once_when_it_expires_or_is_revoked(stack, agent, clock):
    expiring = await stack.with_key(agent, expires_at=clock() + timedelta(hours=1))
    await expiring.my_memory_stats()

    clock.advance(hours=1)
    with pytest.raises(Refused, match="expired"):
        await expiring.my_memory_stats()
    await stack.sql("UPDATE api_keys SET revoked_at = now() WHERE tenant = $1", agent.tenant)
    with pytest.raises(Refused, match="revoked"):
        await agent.my_memory_stats()


async def test_a_tenant_name_is_taken_once(stack):
    await create_tenant(stack.operator, "acme")
    with pytest.raises(Conflict, match="already exists"):
        await create_tenant(stack.operator, "acme")


@pytest.mark.parametrize("name", ["ada@example.test", "org/repo name", "Zürich 東京", "x" * 200, "'; --%20"])
async def test_a_space_is_named_by_header_or_query(rest, name):
    memory_id = await rest.but(space=name).store("Here.")

    assert await rest.listed(headers={"Lorelog-Space": name.encode()}) == [memory_id]
    assert await rest.mcp.but(space=name).listed() == [memory_id]
    assert await rest.listed() == []


@pytest.mark.parametrize("name", ["", " ", "x" * 201, "a\nb", "a\0b"])
async def test_a_bad_space_name_is_refused(agent, name):
    with pytest.raises(Refused, match="`space` name must be 1 to 200 printable"):
        await agent.but(space=name).store("Nowhere.")


async def test_naming_two_spaces_is_refused(rest):
    with pytest.raises(Refused, match="more than one space"):
        await rest.but(space="a").list_memories(headers={"Lorelog-Space": "b"})


async def test_a_bound_key_uses_its_own_space_and_no_other(stack, agent):
    bound = await stack.with_key(agent, space="not-yet")
    memory_id = await bound.store("Mine.")

    assert (
        await agent.but(space="not-yet").listed() == await bound.but(space="not-yet").listed() == [memory_id]
    )
    with pytest.raises(Refused, match="bound to another space") as refusal:
        await bound.but(space="default").list_memories()
    assert refusal.value.status == 403


async def test_a_bound_key_sees_the_lag_of_its_own_space_alone(stack, rest):
    bound = await stack.with_key(rest, space="mine")
    async with stack.workers_stopped(), stack.impatient(rest) as reader:
        await bound.store("One.")
        await rest.store_all("Two.", "Three.")

        assert (await reader.my_memory_stats())["lag"] == dict.fromkeys(PROJECTIONS, 3)
        assert (await reader.but(key=bound.key).my_memory_stats())["lag"] == dict.fromkeys(PROJECTIONS, 1)
