from datetime import timedelta

import pytest

from tests.support.agents import Refused


async def status(attempt):
    with pytest.raises(Refused) as refusal:
        await attempt
    return refusal.value.status


async def test_a_key_is_shown_once_and_kept_only_as_a_hash(stack, rest):
    made = await rest.create_key(name="laptop", scopes=["read"])

    assert await rest.but(key=made["key"]).listed() == []
    newest, _ = (await rest.list_keys())["results"]
    assert (newest["id"], newest["name"], newest["scopes"]) == (made["id"], "laptop", ["read"])
    assert made["key"].startswith(newest["prefix"]) and newest["last_used_at"] and not made["last_used_at"]
    assert made["key"] not in str(newest)
    assert await stack.places_holding(made["key"][11:]) == set()


async def test_a_revoked_key_fails_at_once_on_every_replica(stack, rest):
    made = await rest.create_key(name="ci", scopes=["read"])
    async with stack.replica() as (_, url):
        holders = [rest.but(key=made["key"]), rest.but(key=made["key"], url=url)]
        for holder in holders:
            await holder.listed()

        assert (await rest.revoke_key(key_id=made["id"]))["status"] == "revoked"

        assert [await status(holder.listed()) for holder in holders] == [401, 401]
    assert [key["name"] for key in (await rest.list_keys())["results"]] == ["admin"]
    assert len((await rest.list_keys(status="all"))["results"]) == 2


async def test_a_rotated_key_works_until_the_overlap_ends(rest, clock):
    old = await rest.create_key(name="app", scopes=["read"], space="ada")
    new = await rest.rotate_key(key_id=old["id"], overlap_seconds=600)
    assert (new["name"], new["scopes"], new["space"], new["expires_at"]) == ("app", ["read"], "ada", None)
    await rest.but(key=old["key"]).listed()
    with pytest.raises(Refused, match=f"Rotate its replacement, {new['id']}"):
        await rest.rotate_key(key_id=old["id"])

    clock.advance(seconds=601)

    assert await status(rest.but(key=old["key"]).listed()) == 401
    assert await rest.but(key=new["key"]).listed() == []
    assert await status(rest.rotate_key(key_id=old["id"])) == 409


async def test_a_key_never_makes_one_wider_than_itself(stack, rest, clock):
    ends = (clock() + timedelta(days=1)).replace(microsecond=0)
    wider = await rest.create_key(name="wider", scopes=["write"], space="ada")
    narrow = await stack.with_key(rest, ["read", "admin"], space="ada", expires_at=ends)

    for more in ({"scopes": ["write"]}, {"space": "bob"}, {"expires_at": "2999-01-01"}):
        assert await status(narrow.create_key(**{"name": "x", "scopes": ["read"], **more})) == 403
    assert await status(narrow.rotate_key(key_id=wider["id"])) == 403
    made = await narrow.create_key(name="x", scopes=["read"])
    assert (made["space"], made["expires_at"]) == ("ada", f"{ends:%Y-%m-%dT%H:%M:%SZ}")


async def test_a_bound_admin_sees_only_its_spaces_keys(stack, rest):
    [first] = (await rest.list_keys())["results"]
    bound = await stack.with_key(rest, ["read", "admin"], space="ada")

    assert [key["space"] for key in (await bound.list_keys())["results"]] == ["ada"]
    assert await status(bound.revoke_key(key_id=first["id"])) == 404
    assert await status(bound.list_keys(cursor=first["id"])) == 400
    assert (await bound.my_account())["head"] is None


@pytest.mark.parametrize(
    ("wrong", "named"),
    [
        ({"scopes": []}, "`scopes`"),
        ({"scopes": ["root"]}, r"`scopes\[0\]`"),
        ({"name": "a\nb"}, "`key` name"),
        ({"expires_at": "2001-01-01"}, "`expires_at` is in the past"),
    ],
)
async def test_a_bad_key_is_refused_by_name(rest, wrong, named):
    with pytest.raises(Refused, match=named):
        await rest.create_key(**{"name": "x", "scopes": ["read"], **wrong})


async def test_keys_and_acts_come_in_pages(rest):
    made = [await rest.create_key(name=str(n), scopes=["read"]) for n in range(2)]
    await rest.revoke_key(key_id=made[0]["id"])

    async def everything(listing, **arguments):
        page = await listing(limit=2, **arguments)
        last = await listing(limit=2, cursor=page["next_cursor"], **arguments)
        assert last["next_cursor"] is None
        return page["results"] + last["results"]

    keys, acts = await everything(rest.list_keys, status="all"), await everything(rest.list_audit)
    assert [key["name"] for key in keys] == ["1", "0", "admin"]
    assert [(act["actor"], act["type"], act["target"]) for act in acts] == [
        (keys[2]["id"], "key.revoked", made[0]["id"]),
        (keys[2]["id"], "key.created", made[1]["id"]),
        (keys[2]["id"], "key.created", made[0]["id"]),
        ("operator", "key.created", keys[2]["id"]),
    ]


async def test_a_request_that_names_a_space_makes_a_key_bound_to_it(rest):
    assert (await rest.but(space="ada").create_key(name="x", scopes=["read"]))["space"] == "ada"
