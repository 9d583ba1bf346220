import asyncio

import pytest

from lorelog_client import AsyncClient, errors
from lorelog_client.wire.accounts import Plan
from tests.oauth.flow import error, granted, registered
from tests.support.agents import Refused

FULL = r"3 live keys and OAuth grants; the limit is 3 \(LORELOG_KEYS_PER_TENANT\)"
KEY = {"name": "Another", "scopes": ["read"]}


@pytest.fixture(scope="module")
async def url(stack):
    async with stack.replica(keys_per_tenant=3, plans={"one": Plan(memories=1)}) as (_, url):
        yield url


@pytest.fixture
def admin(rest, url):
    return rest.but(url=url)


async def test_racing_callers_stop_exactly_at_the_limit_and_an_ended_key_makes_room(stack, admin):
    outcomes = await asyncio.gather(*(admin.create_key(**KEY) for _ in range(8)), return_exceptions=True)
    first, _ = [outcome for outcome in outcomes if isinstance(outcome, dict)]
    with pytest.raises(Refused, match=FULL):
        await admin.create_key(**KEY)

    await (await stack.new_agent()).but(url=admin.url).create_key(**KEY)
    await admin.revoke_key(key_id=first["id"])
    await admin.create_key(**KEY)


async def test_a_full_tenant_can_rotate_its_keys_but_not_without_end(admin, clock):
    await admin.create_key(**KEY)
    key = await admin.create_key(**KEY)
    for _ in range(3):
        key = await admin.rotate_key(key_id=key["id"])
    with pytest.raises(Refused, match="LORELOG_KEYS_PER_TENANT"):
        await admin.rotate_key(key_id=key["id"])

    clock.advance(hours=2)
    await admin.rotate_key(key_id=key["id"])


async def test_grants_count_too_both_at_consent_and_when_the_code_is_redeemed(admin):
    app = await registered(admin, client_name="Notebook")
    *codes, late = [await app.code() for _ in range(3)]
    for code in codes:
        granted(await app.redeem(code))

    refused = await app.redeem(late)
    assert error(refused) == "invalid_grant" and "LORELOG_KEYS_PER_TENANT" in refused.text
    assert "LORELOG_KEYS_PER_TENANT" in (await app.submit()).text
    with pytest.raises(Refused, match=FULL):
        await admin.create_key(**KEY)


async def test_a_full_quota_is_told_from_any_other_403_by_its_type(stack, url):
    agent = (await stack.new_agent(plan="one")).but(url=url)
    reader = await stack.with_key(agent, ["read"])
    await agent.store("The only one.")

    problems = [
        (await each.request("POST", "/v1/memories", {"content": "a"})).json() for each in (agent, reader)
    ]
    assert [(problem["status"], problem["type"]) for problem in problems] == [
        (403, "urn:lorelog:problem:over-quota"),
        (403, "about:blank"),
    ]
    for caller, kind in ((agent, errors.OverQuota), (reader, errors.Forbidden)):
        async with AsyncClient(url, caller.key) as client:
            with pytest.raises(errors.Forbidden) as refusal:
                await client.remember(content="a")
        assert type(refusal.value) is kind
